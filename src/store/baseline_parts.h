/* What the files that read and write baselines share.
 *
 * A card's file has one line for each case, with blank lines between, so that git merges changes to
 * neighbours. What many lines would repeat stands once before them, as a <base> that is named by
 * its hash. A small change adds no base and removes none, and so touches only its own lines. */
#ifndef BG_STORE_BASELINE_PARTS_H
#define BG_STORE_BASELINE_PARTS_H

#include "base/file.h"
#include "store/baseline.h"

#define BG_CARD_HEADING "<!-- Written by benchgate update. Delete the file to retire the card. -->"

/* baseline.c */
bg_recordings bg_entry_recordings(bg_arena *arena, const bg_entry *entry); /* that count */

/* baseline_read.c. `text`, if there is any, is read in place of the file. */
bool bg_read_reviewed(bg_arena *arena, const char *path, const char *text, const bg_strings *wanted,
                      bg_baseline *baseline, bg_error *err);
bool bg_read_unlocked(bg_arena *arena, const char *path, const bg_strings *wanted, bool lists_all,
                      bg_baseline *baseline, bg_error *err);
bool bg_is_of_model(const bg_baseline *baseline, const char *model, bg_error *err);
void bg_refuse_child(bg_xml *xml, const bg_element *child);
void bg_refuse_text(bg_xml *xml, const bg_element *element);

/* The folder is locked, because the files are replaced and a lock file would be litter. `how` is
 * flock()'s. Gives the descriptor to close, or -1. */
int bg_lock_folder_of(bg_arena *arena, const char *path, int how);

/* baseline_format_1.c: gives the entry its recordings and its series. */
void bg_read_format_1(bg_xml *xml, const bg_element *element, bg_entry *entry);

/* baseline_excerpt.c: a file without what concerns only other cases, found without parsing it. NULL
 * if it is not laid out as it was written. */
const char *bg_reviewed_excerpt(bg_arena *arena, const char *path, const char *name);
const char *bg_card_excerpt(bg_arena *arena, const char *path, const char *name);

/* baseline_card_read.c: these add recordings and anchors to the baseline's entries. */
bool bg_read_cards(bg_arena *arena, const bg_strings *wanted, bg_baseline *baseline, bg_error *err);
bool bg_read_card(bg_arena *arena, const char *path, const char *text, const bg_strings *wanted,
                  bg_baseline *baseline, bg_error *err);

/* Appends a <recording> as far as all formats spell it alike, and returns it. */
bg_recording *bg_read_recording(bg_xml *xml, const bg_element *element, bg_entry *entry);

/* baseline_card_case.c: adds the entry's recordings and anchors on one card to the element. */
void bg_describe_entry(xmlNode *element, const bg_entry *entry, const char *card);

/* baseline_card_write.c: appends the cards' files that differ after the change. */
void bg_write_cards(bg_arena *arena, const bg_baseline *before, const bg_baseline *after,
                    bg_new_files *files);

/* What a case like these takes in the file of no card, if what two of them have in common is a
 * base. Of one alone, that is all that can be. */
size_t bg_usual_line_bytes(const bg_entry *entries, size_t count);

/* baseline_reviewed.c: the text of the reviewed file after the change, or NULL. `old` is its bytes,
 * if it has any. */
const char *bg_write_reviewed(bg_arena *arena, const char *old, size_t length,
                              const bg_baseline *before, const bg_baseline *after);

#endif
