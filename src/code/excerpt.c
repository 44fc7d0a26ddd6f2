#include "code/excerpt.h"

#include "base/text.h"

#include <fcntl.h>
#include <gelf.h>
#include <string.h>
#include <unistd.h>

enum { NAMES = 1, SYMBOLS, LINES, LINE_RELOCATIONS, LINE_NAMES }; /* the first sections */

typedef struct {
    bg_arena arena;
    Elf *out;
    Elf64_Word version; /* before CUDA 13 it is the toolkit's, which libelf refuses to write */

    /* Of the part that is being copied: the new numbers of its sections and symbols, or 0. */
    Elf *in;
    const char *suffix;
    size_t sections, *section_places, *symbol_places, symbol_names;
    Elf_Data *symbols, *large_indexes;
} writer;

/* Returns where in the section the copy starts. */
static size_t append(writer *w, size_t section, const void *bytes, size_t length) {
    Elf_Scn *to = elf_getscn(w->out, section);
    Elf64_Shdr *header = bg_must(elf64_getshdr(to));
    Elf_Data *data = bg_must(elf_newdata(to));
    *data = (Elf_Data){bg_copy_bytes(&w->arena, length ? bytes : "", length), ELF_T_BYTE,
                       EV_CURRENT, length, .d_align = 1};
    header->sh_size += length;
    return header->sh_size - length;
}

static Elf64_Word add_name(writer *w, const char *name, const char *suffix) {
    const char *whole = bg_format(&w->arena, "%s%s", bg_or_empty(name), suffix);
    return (Elf64_Word)append(w, NAMES, whole, strlen(whole) + 1);
}

static size_t add_section(writer *w, const char *name, const char *suffix, Elf64_Shdr header) {
    Elf_Scn *section = bg_must(elf_newscn(w->out));
    header.sh_size = 0;
    *(Elf64_Shdr *)bg_must(elf64_getshdr(section)) = header;
    if (elf_ndxscn(section) == NAMES) append(w, NAMES, "", 1);
    Elf64_Word place = add_name(w, name, suffix);
    elf64_getshdr(section)->sh_name = place;
    return elf_ndxscn(section);
}

/* Its new number. One whose section is left out becomes undefined if it `is_needed`, or else 0. */
static size_t copy_symbol(writer *w, size_t index, bool is_needed) {
    GElf_Sym symbol;
    Elf32_Word large = 0;
    if (!index || !gelf_getsymshndx(w->symbols, w->large_indexes, (int)index, &symbol, &large))
        return 0;
    size_t section = symbol.st_shndx == SHN_XINDEX ? large : symbol.st_shndx;
    section = section < w->sections ? w->section_places[section] : 0;
    if (w->symbol_places[index] || (!section && !is_needed)) return w->symbol_places[index];
    symbol.st_name = add_name(w, elf_strptr(w->in, w->symbol_names, symbol.st_name), w->suffix);
    symbol.st_shndx = (Elf64_Section)section;
    if (!section)
        symbol = (GElf_Sym){symbol.st_name, .st_info = GELF_ST_INFO(STB_GLOBAL, STT_NOTYPE)};
    return w->symbol_places[index] = append(w, SYMBOLS, &symbol, sizeof symbol) / sizeof symbol;
}

static void copy_relocations(writer *w, Elf_Data *items, size_t to, size_t shift) {
    GElf_Rel plain;
    GElf_Rela item;
    for (int i = 0; items; i++) {
        if (items->d_type == ELF_T_REL && gelf_getrel(items, i, &plain))
            item = (GElf_Rela){plain.r_offset, plain.r_info, 0};
        else if (items->d_type == ELF_T_REL || !gelf_getrela(items, i, &item))
            return;
        size_t symbol = copy_symbol(w, GELF_R_SYM(item.r_info), to != LINE_RELOCATIONS);
        item = (GElf_Rela){item.r_offset + shift, GELF_R_INFO(symbol, GELF_R_TYPE(item.r_info)),
                           item.r_addend};
        append(w, to, &item,
               to == LINE_RELOCATIONS || items->d_type != ELF_T_REL ? sizeof item : sizeof plain);
    }
}

/* The first part also gives the sections that tell the architecture's variant. */
static bool copy_part(writer *w, const bg_excerpt_part *part, bool is_first) {
    size_t names = 0, lines = 0, shift = 0;
    if (elf_getshdrnum(w->in, &w->sections) || elf_getshdrstrndx(w->in, &names)) return false;
    w->section_places = bg_arena_alloc(&w->arena, w->sections, sizeof(size_t));
    w->symbols = w->large_indexes = NULL;
    w->suffix = part->suffix;
    bool *is_wanted = bg_arena_alloc(&w->arena, w->sections, sizeof *is_wanted);
    BG_EACH (function, part->cubin->functions)
        if (function->section_index < w->sections)
            is_wanted[function->section_index] =
                part->wanted[function - part->cubin->functions.items];
    GElf_Shdr header;
    for (size_t i = 1; i < w->sections && gelf_getshdr(elf_getscn(w->in, i), &header); i++) {
        const char *name = bg_or_empty(elf_strptr(w->in, names, header.sh_name));
        Elf_Scn *section = elf_getscn(w->in, i);
        size_t to = bg_same(name, ".debug_line")  ? LINES
                    : bg_same(name, ".debug_str") ? LINE_NAMES
                                                  : 0;
        if (header.sh_type == SHT_SYMTAB)
            w->symbols = elf_getdata(section, NULL), w->symbol_names = header.sh_link;
        if (header.sh_type == SHT_SYMTAB_SHNDX && !w->large_indexes)
            w->large_indexes = elf_getdata(section, NULL);
        if (is_wanted[i] ||
            (is_first &&
             bg_is_among(name, ".note.nv.tkinfo .note.nv.cuinfo .note.nv.cuver .nv.compat")))
            to = w->section_places[i] = add_section(w, name, is_wanted[i] ? w->suffix : "", header);
        Elf_Data *data = to ? elf_rawdata(section, NULL) : NULL;
        size_t start = data && data->d_buf ? append(w, to, data->d_buf, data->d_size) : 0;
        if (to == LINES) lines = i, shift = start;
    }
    if (!w->symbols) return false;
    Elf64_Ehdr *file = elf64_getehdr(w->out); /* the top byte of its flags is a note's number */
    if (is_first && file->e_flags >> 24 < w->sections)
        file->e_flags =
            (file->e_flags & 0xffffff) | (Elf64_Word)w->section_places[file->e_flags >> 24] << 24;
    size_t symbols = w->symbols->d_size / sizeof(Elf64_Sym);
    w->symbol_places = bg_arena_alloc(&w->arena, symbols, sizeof(size_t));
    for (size_t i = 1; i < symbols; i++)
        copy_symbol(w, i, false);
    for (size_t i = 1; i < w->sections && gelf_getshdr(elf_getscn(w->in, i), &header); i++) {
        size_t about = header.sh_info < w->sections ? w->section_places[header.sh_info] : 0;
        Elf64_Shdr *copy =
            w->section_places[i] ? elf64_getshdr(elf_getscn(w->out, w->section_places[i])) : NULL;
        if (copy && is_wanted[i]) { /* sh_info has the registers above the symbol */
            copy->sh_link = SYMBOLS;
            copy->sh_info = (header.sh_info & 0xff000000) |
                            (Elf64_Word)copy_symbol(w, header.sh_info & 0xffffff, false);
        } else if (copy) {
            copy->sh_link =
                (Elf64_Word)(header.sh_link < w->sections ? w->section_places[header.sh_link] : 0);
            copy->sh_info = (Elf64_Word)about;
        }
        if (header.sh_type != SHT_REL && header.sh_type != SHT_RELA) continue;
        Elf_Data *items = elf_getdata(elf_getscn(w->in, i), NULL);
        if (lines && header.sh_info == lines) copy_relocations(w, items, LINE_RELOCATIONS, shift);
        if (!about) continue;
        header.sh_link = SYMBOLS;
        header.sh_info = (Elf64_Word)about;
        copy_relocations(
            w, items, add_section(w, elf_strptr(w->in, names, header.sh_name), w->suffix, header),
            0);
    }
    return true;
}

static bool begin(writer *w) {
    GElf_Ehdr file;
    if (!gelf_getehdr(w->in, &file) || !gelf_newehdr(w->out, ELFCLASS64)) return false;
    file.e_phoff = file.e_phnum = file.e_shnum = 0;
    file.e_shstrndx = NAMES;
    w->version = file.e_version;
    file.e_version = EV_CURRENT;
    if (!gelf_update_ehdr(w->out, &file)) return false;
    Elf64_Shdr plain = {.sh_type = SHT_PROGBITS, .sh_addralign = 1};
    add_section(w, ".strtab", "", (Elf64_Shdr){.sh_type = SHT_STRTAB, .sh_addralign = 1});
    add_section(w, ".symtab", "",
                (Elf64_Shdr){.sh_type = SHT_SYMTAB,
                             .sh_link = NAMES,
                             .sh_info = 1,
                             .sh_addralign = 8,
                             .sh_entsize = sizeof(Elf64_Sym)});
    append(w, SYMBOLS, &(Elf64_Sym){0}, sizeof(Elf64_Sym));
    add_section(w, ".debug_line", "", plain);
    add_section(w, ".rela.debug_line", "",
                (Elf64_Shdr){.sh_type = SHT_RELA,
                             .sh_link = SYMBOLS,
                             .sh_info = LINES,
                             .sh_addralign = 8,
                             .sh_entsize = sizeof(Elf64_Rela)});
    add_section(w, ".debug_str", "", plain);
    return true;
}

bool bg_excerpt_write(const bg_excerpt_parts *parts, const char *path) {
    int target = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    writer w = {.out = elf_begin(target, ELF_C_WRITE, NULL)};
    bool ok = w.out;
    BG_EACH (part, *parts) {
        w.in = elf_memory((char *)part->cubin->bytes, part->cubin->length);
        bool is_first = part == parts->items;
        ok = ok && (!is_first || begin(&w)) && copy_part(&w, part, is_first);
        elf_end(w.in);
    }
    ok = ok && elf_flagelf(w.out, ELF_C_SET, ELF_F_PERMISSIVE) &&
         elf_update(w.out, ELF_C_WRITE) >= 0 &&
         pwrite(target, &w.version, sizeof w.version, offsetof(Elf64_Ehdr, e_version)) > 0;
    elf_end(w.out);
    bg_arena_free(&w.arena);
    if (target >= 0) close(target);
    return ok;
}
