#include "code/cubin.h"

#include "code/image.h"
#include "code/vendor.h"

#include <gelf.h>
#include <string.h>

typedef struct {
    bg_arena *arena, passing;
    Elf *elf;
    bg_image image;
    GElf_Shdr *headers;
    bg_cubin *cubin;
} reader;

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static const char *name_at(const reader *r, size_t table, size_t offset) {
    const char *name = elf_strptr(r->elf, table, offset);
    return name ? name : "";
}

static Elf_Data *items_of(const reader *r, size_t section) {
    return elf_getdata(elf_getscn(r->elf, section), NULL);
}

/* An index that is out of range gives the first item, which is empty. */
static bg_section *section_at(const reader *r, size_t index) {
    return &r->image.sections.items[index < r->image.sections.count ? index : 0];
}

static const bg_symbol *symbol_at(const reader *r, size_t index) {
    return &r->image.symbols.items[index < r->image.symbols.count ? index : 0];
}

static void read_symbols(reader *r, size_t table, size_t large_indexes) {
    enum { ENTRY_POINT = 0x10 };
    Elf_Data *symbols = table ? items_of(r, table) : NULL;
    Elf_Data *large = large_indexes ? items_of(r, large_indexes) : NULL;
    *BG_PUSH(&r->passing, r->image.symbols) = (bg_symbol){"", .section = section_at(r, 0)};
    GElf_Sym symbol;
    Elf32_Word index = 0;
    for (int i = 1; gelf_getsymshndx(symbols, large, i, &symbol, &index); i++) {
        unsigned type = GELF_ST_TYPE(symbol.st_info);
        bg_section *section =
            section_at(r, symbol.st_shndx == SHN_XINDEX ? index : symbol.st_shndx);
        const char *name = name_at(r, r->headers[table].sh_link, symbol.st_name);
        *BG_PUSH(&r->passing, r->image.symbols) =
            (bg_symbol){name, section, symbol.st_value, symbol.st_size,
                        .is_data = type != STT_FUNC && type != STT_SECTION && symbol.st_size};
        if (type != STT_FUNC || !section->function || strcmp(name, section->function->symbol) != 0)
            continue;
        section->function->symbol_index = (size_t)i;
        section->function->is_kernel = symbol.st_other & ENTRY_POINT && !bg_is_device_runtime(name);
    }
    BG_EACH (each, r->image.symbols)
        if (each->is_data) *BG_PUSH(&r->passing, ((bg_section *)each->section)->data) = each;
}

static void read_relocations(reader *r, size_t index) {
    Elf_Data *items = items_of(r, index);
    bg_section *target = section_at(r, r->headers[index].sh_info);
    GElf_Rel plain;
    GElf_Rela item;
    for (int i = 0;; i++) {
        if (r->headers[index].sh_type == SHT_REL && gelf_getrel(items, i, &plain))
            item = (GElf_Rela){plain.r_offset, plain.r_info, 0};
        else if (r->headers[index].sh_type == SHT_REL || !gelf_getrela(items, i, &item))
            return;
        *BG_PUSH(&r->passing, target->relocations) =
            (bg_relocation){item.r_offset, symbol_at(r, GELF_R_SYM(item.r_info))};
    }
}

/* A series of attributes, of which those of one format have bytes after them. `owner` is the
 * function that the section is about, if it is not about all. */
static void read_attributes(reader *r, const bg_section *info, bg_function *owner) {
    enum { WITH_BYTES = 4, MAX_THREADS = 0x05, REQUIRED_THREADS = 0x10, FRAME = 0x11 };
    enum { STACK = 0x12, REGISTERS = 0x2f, TOOLKIT = 0x37 };
    struct {
        uint8_t format, attribute;
        uint16_t length;
    } head;
    for (size_t at = 0; at + sizeof head <= info->length;) {
        memcpy(&head, info->bytes + at, sizeof head);
        at += sizeof head;
        if (head.format != WITH_BYTES) continue;
        if (head.length > info->length - at) return;
        uint32_t words[3] = {0};
        memcpy(words, info->bytes + at, head.length < sizeof words ? head.length : sizeof words);
        at += head.length;
        if (owner && (head.attribute == MAX_THREADS || head.attribute == REQUIRED_THREADS))
            owner->max_threads = words[0] * words[1] * words[2];
        if (head.attribute == TOOLKIT && !r->cubin->compiler)
            r->cubin->compiler = bg_format(r->arena, "%u.%u", words[0] / 10, words[0] % 10);
        bg_function *function = symbol_at(r, words[0])->section->function;
        if (!function || function->symbol_index != words[0]) continue;
        if (head.attribute == REGISTERS) function->registers = words[1];
        if (head.attribute == FRAME) function->frame_bytes = words[1];
        /* Recursion makes the stack's size unknown, which is spelt as -1. */
        if ((head.attribute == FRAME || head.attribute == STACK) && words[1] != UINT32_MAX &&
            words[1] > function->stack_bytes)
            function->stack_bytes = words[1];
    }
}

/* The word that follows `start` in a note. */
static const char *noted(const reader *r, const bg_section *note, const char *start) {
    const char *at = memmem(note->bytes, note->length, start, strlen(start));
    if (!at) return NULL;
    at += strlen(start);
    const char *end = at, *last = note->bytes + note->length;
    while (end < last && *end && strchr("0123456789.af", *end))
        end++;
    return end > at ? bg_copy_bytes(r->arena, at, (size_t)(end - at)) : NULL;
}

static void read_section(reader *r, size_t index) {
    enum { RESERVED_SHARED_BYTES = 1024 }; /* the driver's, which linking adds from Hopper on */
    const GElf_Shdr *header = &r->headers[index];
    const bg_section *section = section_at(r, index);
    bg_section *about = section_at(r, header->sh_info);
    if (header->sh_type == SHT_REL || header->sh_type == SHT_RELA) {
        if (!strstr(section->name, "debug_") || about->function) read_relocations(r, index);
    } else if (after(section->name, ".nv.info")) {
        read_attributes(r, section, about->function);
    } else if (after(section->name, ".nv.shared.") && about->function) {
        bool has_reserve = r->cubin->architecture >= 90 && r->image.is_linked &&
                           header->sh_size >= RESERVED_SHARED_BYTES;
        about->function->shared_bytes =
            (uint32_t)header->sh_size - (has_reserve ? RESERVED_SHARED_BYTES : 0);
    } else if (after(section->name, ".nv.constant2.")) {
        about->literals = section;
    } else if (strcmp(section->name, ".nv.constant3") == 0) {
        r->image.constants = section;
    } else if (strcmp(section->name, ".nv.constant4") == 0) {
        r->image.addresses = section;
    } else if (strcmp(section->name, ".debug_line") == 0) {
        r->cubin->has_lines = true;
    } else if (strcmp(section->name, ".note.nv.tkinfo") == 0) {
        const char *compiler = noted(r, section, ", V"), *target = noted(r, section, "-arch sm_");
        if (compiler) r->cubin->compiler = compiler;
        if (target) r->cubin->target = bg_format(r->arena, "sm_%s", target);
    }
}

static bool read_image(reader *r, const char *bytes, size_t length, bg_error *err) {
    GElf_Ehdr file;
    size_t count = 0, names = 0, symbols = 0, large_indexes = 0;
    if (!gelf_getehdr(r->elf, &file) || file.e_machine != EM_CUDA)
        return BG_FAIL(err, "it is not a cubin");
    if (elf_getshdrnum(r->elf, &count) || elf_getshdrstrndx(r->elf, &names) || !count)
        return BG_FAIL(err, "the cubin is cut off or damaged: its sections cannot be read");
    /* The flags were rearranged with version 8. Before it, one of them stood for the "a". */
    bool is_old = file.e_ident[EI_ABIVERSION] < 8;
    r->cubin->architecture = (is_old ? file.e_flags : file.e_flags >> 8) & 0xff;
    r->cubin->target = bg_format(r->arena, "sm_%u%s", r->cubin->architecture,
                                 is_old && file.e_flags & 0x800 ? "a" : "");
    r->cubin->flavour = (uint64_t)file.e_type << 40 | (uint64_t)file.e_ident[EI_ABIVERSION] << 32 |
                        (file.e_flags & 0xffffff);
    r->image.is_linked = file.e_type != ET_REL;

    r->headers = bg_arena_alloc(&r->passing, count, sizeof *r->headers);
    *BG_PUSH(&r->passing, r->image.sections) = (bg_section){.name = "", .bytes = ""};
    for (size_t i = 1; i < count; i++) {
        GElf_Shdr *header = &r->headers[i];
        if (!gelf_getshdr(elf_getscn(r->elf, i), header))
            return BG_FAIL(err, "the cubin is damaged: %s", elf_errmsg(-1));
        bg_section *section = BG_PUSH(&r->passing, r->image.sections);
        *section = (bg_section){.name = name_at(r, names, header->sh_name), .bytes = ""};
        bool fits = header->sh_offset <= length && header->sh_size <= length - header->sh_offset;
        if (fits && header->sh_type != SHT_NOBITS) {
            section->bytes = bytes + header->sh_offset;
            section->length = header->sh_size;
        }
        const char *symbol = after(section->name, ".text.");
        if (symbol && !fits) return BG_FAIL(err, "the cubin is cut off or damaged in %s", symbol);
        /* Before version 8, the top byte of sh_info held the registers. */
        if (symbol)
            *BG_PUSH(r->arena, r->cubin->functions) = (bg_function){
                bg_copy(r->arena, symbol), .section_index = i, .registers = header->sh_info >> 24};
        if (header->sh_type == SHT_SYMTAB) symbols = i;
        if (header->sh_type == SHT_SYMTAB_SHNDX && !large_indexes) large_indexes = i;
    }
    BG_EACH (function, r->cubin->functions)
        section_at(r, function->section_index)->function = function;
    read_symbols(r, symbols, large_indexes);
    for (size_t i = 1; i < count; i++)
        read_section(r, i);
    bg_hash_functions(r->arena, &r->image, r->cubin);
    return true;
}

bool bg_cubin_read(bg_arena *arena, const void *bytes, size_t length, bg_cubin *cubin,
                   bg_error *err) {
    *cubin = (bg_cubin){.bytes = bytes, .length = length};
    (void)elf_version(EV_CURRENT);
    reader r = {.arena = arena, .elf = elf_memory((char *)bytes, length), .cubin = cubin};
    bool ok = read_image(&r, bytes, length, err);
    elf_end(r.elf);
    bg_arena_free(&r.passing);
    return ok;
}
