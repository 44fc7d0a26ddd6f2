/* How perf tests get a card to themselves. A resource file would bind the project's other tests
 * too, so we bring none, and use the project's if it has one. */
#include "base/file.h"
#include "card/cards.h"
#include "cli/ctest.h"

#include <fcntl.h>
#include <json.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

/* The slots of the largest GPU in a resource file: to ask for that many is to get a whole card. */
static int slots_of_a_card(const bg_project *project, const char *file) {
    /* A relative path starts where ctest works, which is the build or else where it was started. */
    const char *path = bg_path_from(project->arena, project->build, file);
    if (bg_file_absent(path)) path = bg_path_from(project->arena, getenv("PWD"), file);
    json_object *spec = json_object_from_file(path), *card = NULL;
    int most = 0;
    for (int i = 0; spec && json_pointer_getf(spec, &card, "/local/0/gpus/%d", i) == 0; i++) {
        json_object *given = json_object_object_get(card, "slots");
        int slots = given ? json_object_get_int(given) : 1;
        if (slots > most) most = slots;
    }
    json_object_put(spec);
    return most;
}

bg_card_sharing bg_ctest_share_cards(const bg_project *project, const bg_ctest_asked *asked) {
    /* Alone, since the project's other tests may use the GPU or the cores too. */
    bg_card_sharing alone = {.properties = "RUN_SERIAL TRUE"};
    const char *one_slot = "RUN_SERIAL TRUE RESOURCE_GROUPS gpus:1"; /* its slots are not known */
    const char *fixture = project->spec_fixture;
    size_t cards = bg_card_count();
    if (cards < 2) return alone;
    if (fixture && project->uses_rapids) /* whose slots are percent */
        return (bg_card_sharing){"RESOURCE_GROUPS gpus:100", .fixture = fixture};
    if (fixture && project->asks_for_gpus) return (bg_card_sharing){one_slot, .fixture = fixture};
    int slots = asked->spec_file ? slots_of_a_card(project, asked->spec_file) : 0;
    if (slots)
        return (bg_card_sharing){.properties =
                                     bg_format(project->arena, "RESOURCE_GROUPS gpus:%d", slots)};
    if (fixture) return alone;
    return asked->hides_a_file ? (bg_card_sharing){.properties = one_slot}
                               : (bg_card_sharing){"", .own_cards = cards};
}

/* CTest starts no more tests than there are cards. */
void bg_ctest_claim_card(const bg_step *step, size_t cards) {
    for (size_t card = 0; card < cards && !getenv("CTEST_RESOURCE_GROUP_0_GPUS"); card++) {
        int fd = open(bg_format(step->arena, "%s/claim-%zu", step->run.shared, card),
                      O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
        if (fd < 0) return;
        if (flock(fd, LOCK_EX | LOCK_NB) == 0 && bg_use_card(card)) return;
        close(fd);
    }
}
