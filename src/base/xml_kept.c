#include "base/xml_kept.h"

#include "base/file.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* A kept element is this heading, its name and attributes with a NUL after each, its text, and its
 * children. */
typedef struct {
    int line;
    uint32_t attribute_words, text_bytes;
    uint32_t bytes; /* of all that, so that a reader can pass over it */
} heading;

static void write_word(FILE *out, const char *word) {
    fwrite(word, 1, strlen(word) + 1, out);
}

static heading heading_of(const bg_element *element) {
    heading head = {element->line, .text_bytes = (uint32_t)element->text.count};
    size_t bytes = sizeof head + strlen(element->name) + 1 + element->text.count;
    for (; element->attributes[head.attribute_words]; head.attribute_words++)
        bytes += strlen(element->attributes[head.attribute_words]) + 1;
    for (const bg_element *child = element->first; child; child = child->next)
        bytes += heading_of(child).bytes;
    head.bytes = (uint32_t)bytes;
    return head;
}

static void write_element(FILE *out, const bg_element *element) {
    heading head = heading_of(element);
    fwrite(&head, sizeof head, 1, out);
    write_word(out, element->name);
    for (const char **word = element->attributes; *word; word++)
        write_word(out, *word);
    if (head.text_bytes) fwrite(element->text.items, 1, head.text_bytes, out);
    for (const bg_element *child = element->first; child; child = child->next)
        write_element(out, child);
}

static void keep(const char *path, size_t max_bytes, const char *kept_path) {
    bg_arena arena = {0};
    bg_error unused; /* reading the file itself reports it */
    const bg_element *root =
        bg_xml_read(&(bg_xml){.arena = &arena, .path = path, .err = &unused}, max_bytes);
    if (root) {
        bg_buffer buffer;
        write_element(bg_buffer_open(&buffer), root);
        const char *bytes = bg_buffer_close(&buffer, &arena);
        bg_file_replace(kept_path, bytes, buffer.length, BG_CACHED, &unused);
    }
    bg_arena_free(&arena);
}

static const char *read_word(bg_arena *arena, const char **at) {
    const char *word = bg_copy(arena, *at);
    *at += strlen(word) + 1;
    return word;
}

/* Moves `at` past the element. */
static bg_element *read_element(bg_xml *xml, bg_element *parent, const char **at) {
    heading head;
    memcpy(&head, *at, sizeof head);
    const char *rest = *at + sizeof head;
    *at += head.bytes;
    bg_element *element = bg_arena_alloc(xml->arena, 1, sizeof *element);
    *element = (bg_element){read_word(xml->arena, &rest), head.line, .parent = parent};
    element->attributes = bg_arena_alloc(xml->arena, head.attribute_words + 1, sizeof(char *));
    for (size_t i = 0; i < head.attribute_words; i++)
        element->attributes[i] = read_word(xml->arena, &rest);
    if (parent && !parent->parent && xml->wants && !xml->wants(element, xml->context))
        return element;
    element->text.items = bg_copy_bytes(xml->arena, rest, head.text_bytes);
    element->text.count = head.text_bytes;
    rest += head.text_bytes;
    for (bg_element **link = &element->first; rest < *at; link = &element->last->next)
        *link = element->last = read_element(xml, element, &rest);
    return element;
}

static const bg_element *read_tree(bg_xml *xml, const char *kept_path) {
    bg_error unused;
    int fd = bg_file_open(kept_path, UINT32_MAX, &unused);
    if (fd < 0) return NULL;
    heading head = {0};
    bool is_whole =
        read(fd, &head, sizeof head) == sizeof head && lseek(fd, 0, SEEK_END) == (off_t)head.bytes;
    char *bytes = is_whole ? mmap(NULL, head.bytes, PROT_READ, MAP_PRIVATE, fd, 0) : MAP_FAILED;
    close(fd);
    if (bytes == MAP_FAILED) return NULL;
    const bg_element *root = read_element(xml, NULL, &(const char *){bytes});
    munmap(bytes, head.bytes);
    return root;
}

const bg_element *bg_xml_read_kept(bg_xml *xml, size_t max_bytes, const char *folder) {
    struct stat file;
    if (!folder || xml->text || !bg_is_folder(folder) || stat(xml->path, &file) != 0)
        return bg_xml_read(xml, max_bytes);
    const char *kept_path =
        bg_format(xml->arena, "%s/tree-%jx-%jx-%jx-%jd.%ld", folder, (uintmax_t)file.st_dev,
                  (uintmax_t)file.st_ino, (uintmax_t)file.st_size, (intmax_t)file.st_ctim.tv_sec,
                  file.st_ctim.tv_nsec);
    if (bg_file_absent(kept_path)) keep(xml->path, max_bytes, kept_path);
    const bg_element *root = read_tree(xml, kept_path);
    return root ? root : bg_xml_read(xml, max_bytes);
}
