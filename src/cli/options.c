#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <strings.h>

enum { FIRST_KEY = 256 };

static bool is_off(const char *value) {
    return !*value || bg_same(value, "0") || strcasecmp(value, "false") == 0;
}

static const char *parse_switch(bg_cli *cli, const char *text, void *target) {
    (void)cli;
    *(bool *)target = !is_off(text);
    return is_off(text) || bg_same(text, "1") || strcasecmp(text, "true") == 0 ? NULL : "1 or 0";
}

static const char *parse_text(bg_cli *cli, const char *text, void *target) {
    (void)cli;
    *(const char **)target = text;
    return NULL;
}

static const char *parse_item(bg_cli *cli, const char *text, void *target) {
    *BG_PUSH(&cli->arena, *(bg_strings *)target) = text;
    return NULL;
}

static const char *parse_regex(bg_cli *cli, const char *text, void *target) {
    bg_error cause;
    const bg_pattern *pattern = *(const bg_pattern **)target =
        bg_pattern_compile(&cli->arena, text, &cause);
    return pattern ? NULL : bg_format(&cli->arena, "a POSIX extended pattern (%s)", cause.message);
}

bg_option bg_switch_option(const char *name, const char *variable, const char *help, bool *target) {
    return (bg_option){name, NULL, variable, help, parse_switch, .target = target};
}

bg_option bg_text_option(const char *name, const char *value, const char *help,
                         const char **target) {
    return (bg_option){name, value, NULL, help, parse_text, .target = target};
}

bg_option bg_list_option(const char *name, const char *value, const char *help,
                         bg_strings *target) {
    return (bg_option){name, value, NULL, help, parse_item, .target = target};
}

bg_option bg_regex_option(const bg_pattern **target) {
    return (bg_option){"regex",     "REGEX",         NULL, "the cases that match; also -R",
                       parse_regex, .target = target};
}

bg_option bg_strict_option(bool *target) {
    *target = !is_off(bg_or_empty(getenv("CI")));
    return bg_switch_option("strict", "BENCHGATE_STRICT",
                            "fail what was not measured; on when CI is set", target);
}

bg_option bg_required(bg_option option) {
    option.is_required = true;
    return option;
}

void bg_cli_offer(bg_cli *cli, const bg_option *options) {
    for (; options->name; options++)
        *BG_PUSH(&cli->arena, cli->options) = *options;
}

static bg_option *find(const bg_cli *cli, const char *name) {
    BG_EACH (option, cli->options)
        if (bg_same(option->name, name)) return option;
    return NULL;
}

bool bg_cli_was_given(const bg_cli *cli, const char *name) {
    const bg_option *option = find(cli, name);
    return option && option->was_given;
}

static void print_help(const bg_cli *cli) {
    const bg_command *command = cli->command;
    printf("usage: benchgate %s %s\n%s\n\n", command->name, command->operands,
           bg_or_empty(command->summary));
    BG_EACH (option, cli->options) {
        if (!option->help) continue;
        int width = printf("  --%s %s ", option->name, bg_or_empty(option->value));
        printf("%*s%s", width < 24 ? 24 - width : 0, "", option->help);
        printf(option->variable ? " [%s]\n" : "%s\n", bg_or_empty(option->variable));
    }
}

static bool set(bg_cli *cli, const bg_option *option, const char *text) {
    if (!*text && option->parse != parse_item)
        return BG_FAIL(&cli->err, "--%s needs a value", option->name);
    const char *expected = option->parse(cli, text, option->target);
    if (!expected) return true;
    if (option->was_given)
        return BG_FAIL(&cli->err, "--%s takes %s, not '%s'", option->name, expected, text);
    return BG_FAIL(&cli->err, "%s %s %s, not '%s'", option->variable,
                   option->value ? "takes" : "must be", expected, text);
}

static bool parse_arguments(bg_cli *cli) {
    const char *name = cli->command->name;
    struct option *known = bg_arena_alloc(&cli->arena, cli->options.count + 2, sizeof *known);
    known[0] = (struct option){"help", no_argument, NULL, 'h'};
    for (size_t i = 0; i < cli->options.count; i++) {
        const bg_option *option = &cli->options.items[i];
        known[i + 1] =
            (struct option){option->name, option->value ? required_argument : no_argument, NULL,
                            FIRST_KEY + (int)i};
    }
    /* '-' gives operands in order, and ':' keeps getopt from printing. */
    const char *letters = find(cli, "regex") ? "-:hR:" : "-:h";
    for (int key = 0; (key = getopt_long(cli->argc, cli->argv, letters, known, NULL)) != -1;) {
        if (key == '?' || key == ':')
            return BG_FAIL(&cli->err, "%s: '%s' %s; see benchgate %s --help", name,
                           cli->argv[optind - 1],
                           key == ':' ? "needs a value" : "is not one of its options", name);
        if (key == 1) *BG_PUSH(&cli->arena, cli->operands) = optarg;
        cli->has_helped |= key == 'h';
        bg_option *option = key == 'R'         ? find(cli, "regex")
                            : key >= FIRST_KEY ? &cli->options.items[key - FIRST_KEY]
                                               : NULL;
        if (!option) continue;
        option->was_given = true;
        if (!cli->has_helped && !set(cli, option, optarg ? optarg : "1")) return false;
    }
    while (optind < cli->argc)
        *BG_PUSH(&cli->arena, cli->operands) = cli->argv[optind++];
    return true;
}

bool bg_cli_parse(bg_cli *cli) {
    const bg_command *command = cli->command;
    if (!parse_arguments(cli)) return cli->has_helped = false;
    if (cli->has_helped) {
        print_help(cli);
        return false;
    }
    if (cli->operands.count < command->least_operands ||
        cli->operands.count > command->most_operands)
        return BG_FAIL(&cli->err, "usage: benchgate %s %s", command->name, command->operands);
    BG_EACH (option, cli->options) {
        if (option->was_given) continue;
        if (option->is_required)
            return BG_FAIL(&cli->err, "--%s %s is required", option->name, option->value);
        const char *inherited = option->variable ? bg_or_empty(getenv(option->variable)) : "";
        if (*inherited && !set(cli, option, inherited)) return false;
    }
    return true;
}
