/* The options of the commands that run a suite. */
#include "base/number.h"
#include "cli/cli.h"

#include <string.h>

static const char *parse_kind(bg_cli *cli, const char *text, void *adapter) {
    *(const bg_adapter **)adapter = bg_adapter_find(text);
    return bg_adapter_find(text) ? NULL : bg_adapter_kinds(&cli->arena);
}

static const char *parse_device(bg_cli *cli, const char *text, void *target) {
    (void)cli;
    *(bg_target *)target = bg_same(text, "gpu") ? BG_TARGET_GPU : BG_TARGET_HOST;
    return bg_same(text, "gpu") || bg_same(text, "host") ? NULL : "gpu or host";
}

static const char *parse_load(bg_cli *cli, const char *text, void *load) {
    (void)cli;
    *(bg_host_load *)load = bg_same(text, "busy") ? BG_LOAD_BUSY : BG_LOAD_FREE;
    return bg_is_among(text, "busy free") ? NULL : "busy or free";
}

static const char *parse_pattern_text(bg_cli *cli, const char *text, void *target) {
    const bg_pattern *unused = NULL;
    *(const char **)target = text;
    return bg_regex_option(&unused).parse(cli, text, &unused);
}

static const char *parse_name(bg_cli *cli, const char *text, void *name) {
    *(const char **)name = text;
    bool is_plain = bg_same(text, bg_one_line(&cli->arena, text)) && !strpbrk(text, "/@");
    return is_plain && *text != '.' && strlen(text) <= 128
               ? NULL
               : "a file name of up to 128 bytes, with no '/', '@' or leading '.'";
}

static const char *parse_variant(bg_cli *cli, const char *text, void *variant) {
    (void)cli;
    *(const char **)variant = text;
    return bg_is_variant(text) ? NULL : "up to 64 letters, digits, '.', '_' and '-'";
}

static const char *parse_volatile(bg_cli *cli, const char *text, void *target) {
    bg_program *program = target;
    *BG_PUSH(&cli->arena, program->arguments) = text;
    *BG_PUSH(&cli->arena, program->volatile_arguments) = text;
    return NULL;
}

static const char *parse_seconds(bg_cli *cli, const char *text, void *target) {
    (void)cli;
    double *seconds = target;
    return bg_parse_number(text, seconds) && *seconds >= 0 && *seconds <= 1e6
               ? NULL
               : "a number of seconds";
}

static const char *parse_timeout(bg_cli *cli, const char *text, void *seconds) {
    return !parse_seconds(cli, text, seconds) && *(double *)seconds > 0
               ? NULL
               : "a positive number of seconds";
}

static const char *parse_tolerance(bg_cli *cli, const char *text, void *target) {
    (void)cli;
    bg_tolerance_setting *tolerance = target;
    tolerance->source = "this run";
    return bg_parse_percent(text, &tolerance->fraction) ? NULL : "a percentage such as 2.5";
}

static const char *parse_shard(bg_cli *cli, const char *text, void *target) {
    bg_result *stamp = target;
    char *count = bg_copy(&cli->arena, text);
    const char *index = strsep(&count, "/");
    bool ok = count && bg_parse_count(index, &stamp->shard) &&
              bg_parse_count(count, &stamp->shards) && stamp->shard >= 1 &&
              stamp->shard <= stamp->shards && stamp->shards <= BG_MAX_SHARDS;
    return ok ? NULL : "I/N, with I from 1 to N";
}

bg_job *bg_job_new(bg_cli *cli) {
    bg_job *job = bg_arena_alloc(&cli->arena, 1, sizeof *job);
    *job = (bg_job){.cli = cli,
                    .out = stdout,
                    .gate = {.arena = &cli->arena, .judge = cli->judge, .patience_s = 8}};
    bg_program *program = &job->gate.program;
    if (cli->declared) {
        *program = cli->declared->program;
        job->plan.stamp.run = cli->declared->run;
    }
    program->adapter = bg_adapter_find("native");
    program->timeout_s = 120;
    BG_OFFER(
        cli,
        {"kind", "KIND", NULL, bg_adapter_kinds(&cli->arena), parse_kind,
         .target = &program->adapter},
        {"name", "NAME", NULL, "the suite's name, in place of its file's", parse_name,
         .target = &program->name},
        bg_list_option("arg", "ARG", "pass an argument to the program; may repeat",
                       &program->arguments),
        {"volatile-arg", "ARG", NULL, "the same, for one that may differ from the baseline's run",
         parse_volatile, .target = program},
        {"device", "gpu|host", NULL, "what a command or a Google Benchmark program measures",
         parse_device, .target = &program->target},
        {"unsupported", "REGEX", NULL, "its error messages that mean unsupported",
         parse_pattern_text, .target = &program->unsupported},
        bg_list_option("higher-is-better", "NAME=REGEX", "gate a rate that a command prints",
                       &program->higher_patterns),
        bg_list_option("lower-is-better", "NAME=REGEX", "gate a cost that a command prints",
                       &program->lower_patterns),
        bg_list_option("source", "PATH", "a file or folder of the project's own code; may repeat",
                       &program->sources),
        bg_switch_option("shared-process", NULL, "the cases may get a first look in one process",
                         &program->shares_process),
        {"timeout", "S", "BENCHGATE_TIMEOUT", "seconds for each process (120)", parse_timeout,
         .target = &program->timeout_s},
        bg_text_option("run-folder", "DIR", NULL, &program->run_folder));
    return job;
}

void bg_job_offer_measuring(bg_job *job) {
    BG_OFFER(job->cli, bg_regex_option(&job->pattern), bg_strict_option(&job->gate.strict),
             {"patience", "S", "BENCHGATE_PATIENCE", "seconds to wait out a busy machine (8)",
              parse_seconds, .target = &job->gate.patience_s},
             {"host-load", "busy|free", "BENCHGATE_HOST_LOAD",
              "whether other programs take the host's cores", parse_load,
              .target = &job->gate.host_load},
             bg_switch_option("no-first-look", "BENCHGATE_NO_FIRST_LOOK",
                              "start every case in a process of its own",
                              &job->gate.has_no_first_look),
             bg_switch_option("keep-warm", "BENCHGATE_KEEP_WARM",
                              "keep the CUDA driver loaded between processes", &job->keeps_warm));
}

void bg_job_offer_baselines(bg_job *job) {
    BG_OFFER(job->cli, bg_required(bg_text_option("baselines", "DIR", "the folder of baselines",
                                                  &job->gate.baselines)));
}

void bg_job_offer_variant(bg_job *job) {
    BG_OFFER(job->cli,
             {"variant", "NAME", "BENCHGATE_VARIANT", "keep separate baselines, such as cuda12",
              parse_variant, .target = &job->gate.variant});
}

bg_option bg_shard_option(bg_result *stamp) {
    return (bg_option){"shard",           "I/N",
                       "BENCHGATE_SHARD", "every Nth case by name, starting at the Ith",
                       parse_shard,       .target = stamp};
}

void bg_job_offer_ctest(bg_job *job) {
    BG_OFFER(job->cli, bg_shard_option(&job->plan.stamp),
             bg_switch_option("ctest", NULL, NULL, &job->is_test));
}

void bg_job_offer_judging(bg_job *job) {
    bg_gate *gate = &job->gate;
    BG_OFFER(
        job->cli,
        bg_text_option("results", "DIR", "write a result file for each case there", &gate->results),
        {"tolerance", "PCT", "BENCHGATE_TOLERANCE", "override the stored tolerances for times",
         parse_tolerance, .target = &gate->policy.tolerance},
        bg_switch_option("quiet", NULL, NULL, &job->is_quiet),
        bg_switch_option("allow-new", "BENCHGATE_ALLOW_NEW",
                         "excuse missing baselines in strict mode", &gate->policy.allow_new));
}
