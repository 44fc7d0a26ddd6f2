/* Messages between the judge and a served suite: a few words each, on a SOCK_SEQPACKET socket. */
#ifndef BG_BASE_CHANNEL_H
#define BG_BASE_CHANNEL_H

#include "base/arena.h"

#include <stdbool.h>

/* The file in which a suite may keep references starts so. No other file is touched. */
#define BG_REFERENCES_MARK "benchgate references\n"
#define BG_REFERENCES_VARIABLE "BENCHGATE_REFERENCES"

/* A NULL word is sent as an empty one. False if nobody listens. */
bool bg_channel_send(int channel, const char *const *words, size_t count);
#define BG_SEND(channel, ...)                                                                      \
    bg_channel_send(channel, (const char *[]){__VA_ARGS__},                                        \
                    sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *))

/* The words that a message lacks are empty, so all are at the end of the channel. */
typedef struct {
    const char *words[5];
} bg_channel_message;

/* Waits for the next message. */
bg_channel_message bg_channel_receive(bg_arena *arena, int channel);

/* True if its first word is this one. */
bool bg_says(const bg_channel_message *message, const char *word);

#endif
