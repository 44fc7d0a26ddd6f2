/* The one table of options, and their validation. */
#include "base/number.h"
#include "base/text.h"
#include "cli/cli.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { FIRST_KEY = 256 };

static const struct {
    const char *name, *value, *variable, *help; /* no value: a switch; no help: hidden */
} options[OPTION_COUNT] = {
    [OPT_REGEX] = {"regex", "REGEX", NULL, "the cases that match; also -R"},
    [OPT_BASELINES] = {"baselines", "DIR", NULL, "the folder of baselines"},
    [OPT_RESULTS] = {"results", "DIR", NULL, "write a result file for each case there"},
    [OPT_TOLERANCE] = {"tolerance", "PCT", "BENCHGATE_TOLERANCE", "override the stored tolerances"},
    [OPT_STRICT] = {"strict", NULL, "BENCHGATE_STRICT",
                    "fail what was not measured; on when CI is set"},
    [OPT_ALLOW_NEW] = {"allow-new", NULL, "BENCHGATE_ALLOW_NEW",
                       "excuse missing baselines in strict mode"},
    [OPT_VARIANT] = {"variant", "NAME", "BENCHGATE_VARIANT",
                     "keep separate baselines, such as cuda12"},
    [OPT_SHARD] = {"shard", "I/N", "BENCHGATE_SHARD", "every Nth case, starting at the Ith"},
    [OPT_RUNS] = {"runs", "N", NULL, "processes for each case (8, or 24 if noisy)"},
    [OPT_ADD] = {"add", NULL, NULL, "add a recording of the same code, keeping the others"},
    [OPT_PRUNE] = {"prune", NULL, NULL, "drop the cases that the suite no longer has"},
    [OPT_FORCE] = {"force", NULL, NULL, "record disturbed runs, and mark them"},
    [OPT_FROM] = {"from", NULL, NULL, "the operands are a check's results: record those"},
    [OPT_TIMEOUT] = {"timeout", "S", "BENCHGATE_TIMEOUT", "seconds for each process (120)"},
    [OPT_PATIENCE] = {"patience", "S", "BENCHGATE_PATIENCE",
                      "seconds to wait out a busy machine (8)"},
    [OPT_KEEP_WARM] = {"keep-warm", NULL, "BENCHGATE_KEEP_WARM",
                       "keep the CUDA driver loaded between processes"},
    [OPT_KIND] = {"kind", "KIND", NULL, "native, google-benchmark or nvbench"},
    [OPT_DEVICE] = {"device", "gpu|host", NULL, "what a Google Benchmark program measures"},
    [OPT_UNSUPPORTED] = {"unsupported", "REGEX", NULL, "its error messages that mean unsupported"},
    [OPT_ARG] = {"arg", "ARG", NULL, "pass an argument to the program; may repeat"},
    [OPT_JUNIT] = {"junit", "FILE", NULL, "write JUnit XML; FILE may be -"},
    [OPT_MARKDOWN] = {"markdown", "FILE", NULL, "write Markdown for a merge request"},
    [OPT_HTML] = {"html", "FILE", NULL, "write one self-contained page"},
    [OPT_CSV] = {"csv", "FILE", NULL, "write CSV"},
    [OPT_JSON] = {"json", "FILE", NULL, "write JSON"},
    [OPT_FORMAT] = {"format", "FORMAT", NULL, "text or markdown"},
    [OPT_CTEST] = {"ctest", NULL, NULL, NULL},
};

void bg_cli_help(const bg_command *command, FILE *out) {
    fprintf(out, "usage: benchgate %s %s\n%s\n\n", command->name, command->operands,
            bg_or_empty(command->summary));
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (!(command->options >> i & 1) || !options[i].help) continue;
        int width = fprintf(out, "  --%s %s", options[i].name, bg_or_empty(options[i].value));
        fprintf(out, "%*s%s", 24 - width, "", options[i].help);
        fprintf(out, options[i].variable ? " [%s]\n" : "%s\n", bg_or_empty(options[i].variable));
    }
}

static bool is_off(const char *value) {
    return !*value || bg_same(value, "0") || strcasecmp(value, "false") == 0;
}

static bool read_environment(bg_cli *cli, const bg_command *command) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (cli->values[i] || !options[i].variable || !(command->options >> i & 1)) continue;
        const char *value = bg_or_empty(getenv(options[i].variable));
        if (!*value && i == OPT_STRICT) value = is_off(bg_or_empty(getenv("CI"))) ? "0" : "1";
        if (!options[i].value && !is_off(value) && !bg_same(value, "1") &&
            strcasecmp(value, "true") != 0)
            return BG_FAIL(&cli->err, "%s must be 1 or 0, not '%s'", options[i].variable, value);
        if (options[i].value ? *value : !is_off(value)) cli->values[i] = value;
    }
    return true;
}

bool bg_cli_parse(bg_cli *cli, const bg_command *command, int argc, char **argv) {
    struct option known[OPTION_COUNT + 2] = {{"help", no_argument, NULL, 'h'}}, *next = known + 1;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (command->options >> i & 1)
            *next++ =
                (struct option){options[i].name, options[i].value ? required_argument : no_argument,
                                NULL, FIRST_KEY + i};
    /* '-' gives operands in order, and ':' keeps getopt from printing. */
    const char *letters = command->options & OPT(REGEX) ? "-:hR:" : "-:h";
    for (int key = 0; (key = getopt_long(argc, argv, letters, known, NULL)) != -1;) {
        int option = key == 'R' ? OPT_REGEX : key - FIRST_KEY;
        if (key == '?' || key == ':')
            return BG_FAIL(
                &cli->err, "%s: '%s' %s; see benchgate %s --help", command->name, argv[optind - 1],
                key == ':' ? "needs a value" : "is not one of its options", command->name);
        if (key == 1) *BG_PUSH(&cli->arena, cli->operands) = optarg;
        if (option == OPT_ARG) *BG_PUSH(&cli->arena, cli->passed_on) = optarg;
        if (option >= 0 && option != OPT_ARG && optarg && !*optarg)
            return BG_FAIL(&cli->err, "--%s needs a value", options[option].name);
        if (option >= 0) cli->values[option] = optarg ? optarg : "1";
        cli->wants_help |= key == 'h';
    }
    while (optind < argc)
        *BG_PUSH(&cli->arena, cli->operands) = argv[optind++];
    if (cli->wants_help) return true;
    if (cli->operands.count < command->least_operands ||
        cli->operands.count > command->most_operands)
        return BG_FAIL(&cli->err, "usage: benchgate %s %s", command->name, command->operands);
    return read_environment(cli, command);
}

bool bg_cli_require(bg_cli *cli, bg_option option) {
    return cli->values[option] ||
           BG_FAIL(&cli->err, "--%s %s is required", options[option].name, options[option].value);
}

/* True if the option is absent or `is_valid`. */
static bool expect(bg_cli *cli, bg_option option, bool is_valid, const char *expected) {
    if (!cli->values[option] || is_valid) return true;
    const char *variable = options[option].variable;
    bool inherited = variable && getenv(variable) == cli->values[option];
    return BG_FAIL(&cli->err, "%s%s takes %s, not '%s'", inherited ? "" : "--",
                   inherited ? variable : options[option].name, expected, cli->values[option]);
}

static bool parse_seconds(const char *text, double *seconds) {
    return text && bg_parse_number(text, seconds) && *seconds >= 0 && *seconds <= 1e6;
}

static bool parse_shard(bg_arena *arena, const char *text, bg_gate *gate) {
    char *count = bg_copy(arena, bg_or_empty(text));
    const char *index = strsep(&count, "/");
    return count && bg_parse_count(index, &gate->shard) && bg_parse_count(count, &gate->shards) &&
           gate->shard >= 1 && gate->shard <= gate->shards && gate->shards <= BG_MAX_SHARDS;
}

bool bg_cli_settings(bg_cli *cli, const char *path, bg_gate *gate) {
    static const char *const targets[] = {
        [BG_TARGET_UNSAID] = "", [BG_TARGET_GPU] = "gpu", [BG_TARGET_HOST] = "host"};
    const char *const *values = cli->values;
    *gate = (bg_gate){.arena = &cli->arena,
                      .baselines = values[OPT_BASELINES],
                      .variant = values[OPT_VARIANT],
                      .judge = cli->judge,
                      .tolerance = -1,
                      .patience_s = 8,
                      .strict = values[OPT_STRICT],
                      .allow_new = values[OPT_ALLOW_NEW],
                      .takes_disturbed = values[OPT_FORCE],
                      .keeps_results = values[OPT_RESULTS]};
    bg_program *program = &gate->program;
    *program =
        (bg_program){.path = path,
                     .adapter = bg_adapter_find(values[OPT_KIND] ? values[OPT_KIND] : "native"),
                     .arguments = cli->passed_on,
                     .timeout_s = 120,
                     .unsupported = values[OPT_UNSUPPORTED]};
    int target = bg_word_index(values[OPT_DEVICE], targets, BG_COUNT(targets));
    if (program->adapter)
        program->target = target > 0 ? (bg_target)target : program->adapter->usual_target;
    return expect(cli, OPT_KIND, program->adapter, "native, google-benchmark or nvbench") &&
           expect(cli, OPT_DEVICE, target > 0, "gpu or host") &&
           expect(cli, OPT_TOLERANCE,
                  bg_parse_percent(bg_or_empty(values[OPT_TOLERANCE]), &gate->tolerance),
                  "a percentage such as 2.5") &&
           expect(cli, OPT_TIMEOUT,
                  parse_seconds(values[OPT_TIMEOUT], &program->timeout_s) && program->timeout_s > 0,
                  "a positive number of seconds") &&
           expect(cli, OPT_PATIENCE, parse_seconds(values[OPT_PATIENCE], &gate->patience_s),
                  "a number of seconds") &&
           expect(cli, OPT_SHARD, parse_shard(&cli->arena, values[OPT_SHARD], gate),
                  "I/N, with I from 1 to N") &&
           expect(cli, OPT_VARIANT, bg_is_variant(bg_or_empty(gate->variant)),
                  "up to 64 letters, digits, '.', '_' and '-'") &&
           (!values[OPT_REGEX] || bg_is_pattern(values[OPT_REGEX], &cli->err)) &&
           (!program->unsupported || bg_is_pattern(program->unsupported, &cli->err));
}
