#include "gate/doctor.h"
#include "cli/cli.h"

static bg_job_status doctor(bg_cli *cli) {
    static const char *const labels[] = {
        [BG_FINE] = "ok", [BG_ADVISED] = "advice", [BG_UNFIT] = "PROBLEM"};
    const char *baselines = NULL;
    BG_OFFER(cli, bg_text_option("baselines", "DIR", "also say whether these know the card's kind",
                                 &baselines));
    if (!bg_cli_parse(cli)) return BG_JOB_REFUSED;
    bg_findings findings = {0};
    bool has_card = bg_examine_machine(&cli->arena, &findings), is_fit = true;
    if (baselines && !bg_examine_kind(&cli->arena, baselines, cli->judge, &findings, &cli->err))
        return BG_JOB_REFUSED;
    if (has_card && !baselines)
        *BG_PUSH(&cli->arena, findings) = (bg_finding){
            BG_ADVISED, "give --baselines DIR to learn whether the card is of a recorded kind"};
    BG_EACH (finding, findings) {
        printf("%-8s %s\n", labels[finding->weight], finding->text);
        is_fit &= finding->weight != BG_UNFIT;
    }
    puts(!is_fit    ? "This machine is not fit to gate on."
         : has_card ? "This machine is fit to gate on."
                    : "This machine can gate host cases only.");
    return !is_fit ? BG_JOB_FAILED : has_card ? BG_JOB_PASSED : BG_JOB_SKIPPED;
}

const bg_command bg_doctor_command = {
    "doctor", "", "Say whether this machine is fit to gate on, and what to change.", 0, 0, doctor};
