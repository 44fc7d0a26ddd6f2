/* A cubin is an ELF file with a section .text.SYMBOL for each function. It may lie at any address,
 * so its structures are copied out. */
#include "machine_code.h"

#include <elf.h>
#include <string.h>

#define TEXT ".text."

typedef struct {
    const char *bytes;
    size_t length;
} region;

typedef struct {
    region file, sections, section_names, symbols, symbol_names;
} cubin_view;

/* Empty unless all of it lies inside. */
static region part_of(region whole, uint64_t offset, uint64_t length) {
    bool fits = offset <= whole.length && length <= whole.length - offset;
    return fits ? (region){whole.bytes + offset, length} : (region){"", 0};
}

static bool read_at(region from, uint64_t offset, void *to, size_t length) {
    region part = part_of(from, offset, length);
    memcpy(to, part.bytes, part.length);
    return part.length > 0;
}

static const char *name_at(region names, uint64_t offset) {
    bool ends = offset < names.length && memchr(names.bytes + offset, 0, names.length - offset);
    return ends ? names.bytes + offset : "";
}

static Elf64_Shdr section_at(const cubin_view *cubin, uint64_t index) {
    Elf64_Shdr section = {0};
    read_at(cubin->sections, index * sizeof section, &section, sizeof section);
    return section;
}

static region content_of(const cubin_view *cubin, Elf64_Shdr section) {
    return part_of(cubin->file, section.sh_offset, section.sh_size);
}

static uint64_t key_of(const char *symbol) {
    return bg_hash_bytes(0, symbol, strlen(symbol));
}

static uint64_t value_or_zero(const bg_table *table, uint64_t key) {
    const uint64_t *value = bg_table_find(table, key);
    return value ? *value : 0;
}

static void add_version(bg_versions *all, uint64_t key, uint64_t code, uint64_t local_bytes) {
    if (!bg_table_find(&all->versions, key ^ code))
        bg_table_put(&all->code, key, code + value_or_zero(&all->code, key));
    bg_table_put(&all->versions, key ^ code, local_bytes);
    if (local_bytes > value_or_zero(&all->local_bytes, key))
        bg_table_put(&all->local_bytes, key, local_bytes);
}

static void add_code(bg_machine_code *known, const char *symbol, region text) {
    uint64_t key = key_of(symbol), code = bg_hash_bytes(0, text.bytes, text.length);
    bg_table_put(&known->latest, key, code);
    add_version(&known->loaded, key, code, 0);
}

/* CUPTI's records leave out a kernel's stack frame, which is where registers spill. The section
 * .nv.info has it: a series of attributes, of which those of one format have bytes after them. */
static void add_frames(bg_machine_code *known, const cubin_view *cubin, region info) {
    enum { FORMAT_WITH_BYTES = 4, FRAME_SIZE = 0x11 };
    struct {
        uint8_t format, attribute;
        uint16_t length;
    } head;
    for (size_t at = 0; read_at(info, at, &head, sizeof head);) {
        at += sizeof head;
        if (head.format != FORMAT_WITH_BYTES) continue;
        struct {
            uint32_t symbol, bytes;
        } frame;
        Elf64_Sym symbol;
        if (head.attribute == FRAME_SIZE && read_at(info, at, &frame, sizeof frame) &&
            frame.bytes &&
            read_at(cubin->symbols, frame.symbol * sizeof symbol, &symbol, sizeof symbol)) {
            uint64_t key = key_of(name_at(cubin->symbol_names, symbol.st_name));
            const uint64_t *code = bg_table_find(&known->latest, key);
            if (code) add_version(&known->loaded, key, *code, frame.bytes);
        }
        at += head.length;
    }
}

void bg_machine_code_add(bg_machine_code *known, const void *bytes, size_t length) {
    cubin_view cubin = {.file = {bytes, length}, .symbols = {"", 0}, .symbol_names = {"", 0}};
    Elf64_Ehdr header;
    if (!read_at(cubin.file, 0, &header, sizeof header) ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64)
        return;
    /* Numbers too large for the header are in the first section's. */
    Elf64_Shdr first = {0};
    read_at(cubin.file, header.e_shoff, &first, sizeof first);
    uint64_t count = header.e_shnum ? header.e_shnum : (uint32_t)first.sh_size;
    uint64_t names = header.e_shstrndx == SHN_XINDEX ? first.sh_link : header.e_shstrndx;
    cubin.sections = part_of(cubin.file, header.e_shoff, count * sizeof first);
    cubin.section_names = content_of(&cubin, section_at(&cubin, names));

    region info = {"", 0};
    for (size_t i = 0; i < cubin.sections.length / sizeof first; i++) {
        Elf64_Shdr section = section_at(&cubin, i);
        const char *name = name_at(cubin.section_names, section.sh_name);
        if (strncmp(name, TEXT, strlen(TEXT)) == 0) {
            add_code(known, name + strlen(TEXT), content_of(&cubin, section));
        } else if (strcmp(name, ".nv.info") == 0) {
            info = content_of(&cubin, section);
        } else if (section.sh_type == SHT_SYMTAB) {
            cubin.symbols = content_of(&cubin, section);
            cubin.symbol_names = content_of(&cubin, section_at(&cubin, section.sh_link));
        }
    }
    add_frames(known, &cubin, info);
}

void bg_machine_code_bind(bg_machine_code *known, uint64_t function, const char *symbol) {
    uint64_t key = key_of(symbol);
    bg_table_put(&known->function_symbol, function, key);
    bg_table_put(&known->function_code, function, value_or_zero(&known->latest, key));
}

void bg_machine_code_note_launch(bg_machine_code *known, uint64_t function) {
    uint64_t key = value_or_zero(&known->function_symbol, function);
    uint64_t code = value_or_zero(&known->function_code, function);
    if (code)
        add_version(&known->launched, key, code,
                    value_or_zero(&known->loaded.versions, key ^ code));
}

void bg_machine_code_forget_launches(bg_machine_code *known) {
    bg_table_free(&known->launched.code);
    bg_table_free(&known->launched.local_bytes);
    bg_table_free(&known->launched.versions);
}

void bg_machine_code_describe(const bg_machine_code *known, bg_tally_item *kernel) {
    uint64_t key = key_of(kernel->name);
    const bg_versions *all =
        bg_table_find(&known->launched.code, key) ? &known->launched : &known->loaded;
    const uint64_t *code = bg_table_find(&all->code, key);
    const uint64_t *local_bytes = bg_table_find(&all->local_bytes, key);
    if (code) kernel->sums.code = *code;
    if (local_bytes) kernel->sums.local_bytes = (uint32_t)*local_bytes;
}
