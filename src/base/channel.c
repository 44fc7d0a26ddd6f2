#include "base/channel.h"

#include "base/text.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MAX_MESSAGE_BYTES = 1 << 16 };

bool bg_channel_send(int channel, const char *const *words, size_t count) {
    bg_arena arena = {0};
    struct iovec *parts = bg_arena_alloc(&arena, count, sizeof *parts);
    for (size_t i = 0; i < count; i++) {
        const char *word = bg_or_empty(words[i]);
        parts[i] = (struct iovec){(char *)word, strlen(word) + 1};
    }
    bool sent = sendmsg(channel, &(struct msghdr){.msg_iov = parts, .msg_iovlen = count},
                        MSG_NOSIGNAL) >= 0;
    bg_arena_free(&arena);
    return sent;
}

bg_channel_message bg_channel_receive(bg_arena *arena, int channel) {
    char bytes[MAX_MESSAGE_BYTES];
    ssize_t received = TEMP_FAILURE_RETRY(recv(channel, bytes, sizeof bytes, 0));
    size_t length = received > 0 ? (size_t)received : 0, at = 0;
    const char *text = bg_copy_bytes(arena, bytes, length);
    bg_channel_message message;
    for (size_t i = 0; i < BG_COUNT(message.words); i++) {
        message.words[i] = at < length ? text + at : "";
        at += strlen(message.words[i]) + 1;
    }
    return message;
}

bool bg_says(const bg_channel_message *message, const char *word) {
    return bg_same(message->words[0], word);
}
