/* The command line. Each command offers its own options, each of which parses into a variable of
 * its type, and then asks for the parse. */
#ifndef BG_CLI_OPTIONS_H
#define BG_CLI_OPTIONS_H

#include "base/text.h"
#include "store/outcome.h"

typedef struct bg_cli bg_cli;

typedef struct {
    const char *name;
    const char *value;    /* what the help calls it; NULL for a switch */
    const char *variable; /* of the environment, read if the option is not given; or NULL */
    const char *help;     /* NULL hides the option */
    /* Returns NULL, or else what it expected in place of `text`. */
    const char *(*parse)(bg_cli *cli, const char *text, void *target);
    void *target;
    bool is_required;
    bool was_given; /* on the command line; set by the parse */
} bg_option;

typedef struct {
    const char *name, *operands, *summary; /* no summary: not for people to call */
    size_t least_operands, most_operands;
    bg_job_status (*run)(bg_cli *cli);
} bg_command;

struct bg_cli {
    bg_arena arena;
    bg_error err; /* main() prints it when a command is refused */
    const char *judge;
    const bg_command *command;
    int argc;
    char **argv; /* from the command's name on */
    BG_LIST(bg_option) options;
    bg_strings operands;
    const struct bg_declared *declared; /* the suite, if it is from a manifest; else NULL */
    bool has_helped;                    /* the parse printed the help, and so is false */
};

/* Takes any number of bg_option. */
#define BG_OFFER(cli, ...) bg_cli_offer(cli, (const bg_option[]){__VA_ARGS__, {0}})
void bg_cli_offer(bg_cli *cli, const bg_option *options);

/* Fills the targets and the operands. If it is false, the command returns BG_JOB_REFUSED. */
bool bg_cli_parse(bg_cli *cli);

/* After the parse: true if the option itself was given, and not only its variable. */
bool bg_cli_was_given(const bg_cli *cli, const char *name);

/* Options of the usual types. A list's option may repeat. */
bg_option bg_switch_option(const char *name, const char *variable, const char *help, bool *target);
bg_option bg_text_option(const char *name, const char *value, const char *help,
                         const char **target);
bg_option bg_list_option(const char *name, const char *value, const char *help, bg_strings *target);
bg_option bg_regex_option(const bg_pattern **target); /* -R */
bg_option bg_strict_option(bool *target);             /* which CI turns on */
bg_option bg_required(bg_option option);

/* Sets the message, for `return BG_REFUSE(cli, ...)`. */
#define BG_REFUSE(cli, ...) (bg_error_set(&(cli)->err, __VA_ARGS__), BG_JOB_REFUSED)

#endif
