/* What the commands of one CTest run share about a program: its server and its list of cases. */
#ifndef BG_PROCESS_RUN_FOLDER_H
#define BG_PROCESS_RUN_FOLDER_H

#include "source/program.h"

#define BG_CARD_FOLDER_PREFIX "servers-"

typedef struct {
    const char *folder; /* for the current card; only this user can enter it */
    const char *key; /* differs with the run, the program's file, its arguments and environment */
    pid_t ctest;
    const char *ctest_start; /* which tells it from a later process of that id */
} bg_run_place;

/* The current card's folder in `run_folder`, which need not exist. */
const char *bg_card_folder(bg_arena *arena, const char *run_folder);

/* Opens a folder if it is this user's and closed to all others; else -1. */
int bg_private_folder_open(const char *path);

/* False if nothing may outlive this command: there is no run folder, it is not safe, or this
 * process does not descend from ctest. */
bool bg_run_place_find(bg_arena *arena, const bg_program *program, bg_run_place *place);

bool bg_ctest_is_alive(const bg_run_place *place);

/* The program's names and what it serves. A list that cannot be saved is only listed again. */
void bg_run_place_save_list(const bg_run_place *place, const bg_program *program);
bool bg_run_place_load_list(bg_arena *arena, const bg_run_place *place, bg_program *program);

#endif
