#include "source/native/served.h"

#include "base/text.h"
#include "process/broker.h"
#include "protocol/cases.h"

#include <fcntl.h>
#include <unistd.h>

typedef struct {
    bool has_place; /* then a broker owns the server, but for turns */
    bg_run_place place;
    bg_server server;
    int references; /* or -1 */
} served;

bool bg_serves(const bg_program *program, const char *word) {
    return bg_is_among(word, bg_or_empty(program->serves));
}

bg_server *bg_served_server(bg_program *program) {
    served *state = program->state;
    if (!state->server.program) state->server = bg_server_for(program);
    return &state->server;
}

static bool ask(bg_arena *arena, bg_program *program, const bg_request *request,
                bg_process_end *end) {
    const served *state = program->state;
    return state->has_place ? bg_broker_ask(arena, &state->place, program, request, end)
                            : bg_server_ask(arena, bg_served_server(program), request, end);
}

void bg_served_release(bg_arena *arena, bg_program *program) {
    ask(arena, program, &(bg_request){.ask = BG_ASK_RELEASE}, &(bg_process_end){0});
}

static void end_own_server(bg_program *program) {
    served *state = program->state;
    bg_arena arena = {0};
    bg_process_end unused;
    bg_server_ask(&arena, &state->server, &(bg_request){.ask = BG_ASK_END}, &unused);
    bg_arena_free(&arena);
}

static bool list_by_server(bg_arena *arena, bg_program *program) {
    bg_error unused; /* listing again in a process of its own explains a failure */
    bg_scratch scratch;
    if (!program->adapter->always_serves || !bg_scratch_open(arena, &scratch, &unused))
        return false;
    bg_process_end end;
    bool listed =
        ask(arena, program, &(bg_request){.ask = BG_ASK_LIST, .file = scratch.file}, &end) &&
        !end.failure && bg_native_read_list(arena, scratch.file, program, &unused) &&
        bg_cases_validate(&program->names, &unused);
    bg_scratch_close(&scratch);
    if (!listed) program->names = (bg_strings){0};
    return listed;
}

bg_listing bg_served_open(bg_arena *arena, bg_program *program, bg_error *err) {
    served *state = program->state = bg_arena_alloc(arena, 1, sizeof *state);
    state->references = -1;
    state->has_place = bg_run_place_find(arena, program, &state->place);
    if (state->has_place && bg_run_place_load_list(arena, &state->place, program)) return BG_LISTED;
    bg_listing listing =
        list_by_server(arena, program) ? BG_LISTED : bg_native_list(arena, program, err);
    if (state->has_place && listing == BG_LISTED) bg_run_place_save_list(&state->place, program);
    return listing;
}

bool bg_served_offers(const bg_program *program, bg_look look) {
    return look == BG_SHARED && (program->shares_process || program->adapter->always_serves) &&
           bg_serves(program, "shared");
}

/* The file has no name but our descriptor's, so it goes with this command however that ends. */
static const char *references_path(bg_arena *arena, bg_program *program) {
    served *state = program->state;
    bg_error unused;
    bg_scratch scratch;
    if (state->references < 0 && bg_serves(program, "references") &&
        bg_scratch_open(arena, &scratch, &unused)) {
        state->references = open(scratch.file, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
        if (state->references >= 0) dprintf(state->references, BG_REFERENCES_MARK);
        bg_scratch_close(&scratch);
    }
    return state->references < 0 ? NULL
                                 : bg_format(arena, "/proc/%d/fd/%d", getpid(), state->references);
}

bg_request bg_served_request(bg_arena *arena, bg_program *program, bg_ask what, const char *name,
                             const char *file) {
    return (bg_request){what, bg_serves(program, "fork"), name, file,
                        references_path(arena, program)};
}

bg_run bg_served_observe(bg_arena *arena, bg_program *program, const char *name, bg_look look) {
    bg_scratch scratch;
    bg_process process = bg_program_process_in(arena, program, &scratch);
    bg_request request = bg_served_request(
        arena, program, look == BG_SHARED ? BG_ASK_SHARED : BG_ASK_FRESH, name, scratch.file);
    bg_process_end end;
    bool is_served = !process.refusal && (look == BG_SHARED || request.forks) &&
                     ask(arena, program, &request, &end);
    if (!is_served) {
        end_own_server(program);
        bg_process_setenv(arena, &process, BG_REFERENCES_VARIABLE, request.references);
        bg_add_arguments(arena, &process.argv, &program->arguments);
        BG_ADD_WORDS(arena, &process.argv, "--run", name, "--out", scratch.file);
        end = bg_process_run(arena, &process);
    }
    bg_run run = bg_native_answer(arena, program, name, &scratch, &end);
    /* A case that failed may have spoilt its process, as an illegal address does a context. */
    if (is_served && (run.status == BG_RUN_WRONG || run.status == BG_RUN_ERROR))
        bg_served_release(arena, program);
    bg_scratch_close(&scratch);
    return run;
}

void bg_served_close(bg_program *program) {
    const served *state = program->state;
    end_own_server(program);
    if (state->references >= 0) close(state->references);
}
