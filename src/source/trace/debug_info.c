#include "source/trace/debug_info.h"

#include "base/table.h"
#include "base/text.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    uint64_t start, end;
    union {
        const char *symbol;
        size_t unit;
        Dwarf_Die function;
    };
} extent;
typedef BG_LIST(extent) extents;

typedef struct {
    Dwarf_Die lines, entries; /* one and the same, unless they are split into a .dwo file */
    extents functions;
} unit;

typedef struct {
    Elf *elf;
    Dwarf *dwarf;
    extents symbols, unit_extents;
    BG_LIST(unit) units;
    bool has_symbols, has_units;
} elf_file;

static bg_arena kept;
static BG_LIST(elf_file *) files;
static bg_table places;

static elf_file *file_at(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return NULL;
    uint64_t key = bg_hash_bytes(bg_hash(path), &status.st_ctim, sizeof status.st_ctim);
    const uint64_t *place = bg_table_find(&places, key);
    if (place) return files.items[*place];
    bg_table_put(&places, key, files.count);
    elf_file *file = *BG_PUSH(&kept, files) = bg_arena_alloc(&kept, 1, sizeof *file);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    elf_version(EV_CURRENT);
    file->elf = fd < 0 ? NULL : elf_begin(fd, ELF_C_READ_MMAP, NULL);
    if (file->elf) file->dwarf = dwarf_begin_elf(file->elf, DWARF_C_READ, NULL);
    if (file->elf) elf_cntl(file->elf, ELF_C_FDDONE);
    if (fd >= 0) close(fd);
    return file;
}

static int by_start(const void *a, const void *b) {
    const extent *first = a, *second = b;
    return (first->start > second->start) - (first->start < second->start);
}

static void sort(extents *all) {
    if (all->count) qsort(all->items, all->count, sizeof *all->items, by_start);
}

static extent *extent_at(const extents *sorted, uint64_t address) {
    size_t later = 0;
    for (size_t end = sorted->count; later < end;) {
        size_t middle = later + (end - later) / 2;
        if (address < sorted->items[middle].start)
            end = middle;
        else
            later = middle + 1;
    }
    return later && address < sorted->items[later - 1].end ? &sorted->items[later - 1] : NULL;
}

static void read_symbols(elf_file *file) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(file->elf, section));) {
        GElf_Shdr head;
        if (!gelf_getshdr(section, &head) ||
            (head.sh_type != SHT_SYMTAB && head.sh_type != SHT_DYNSYM))
            continue;
        Elf_Data *data = elf_getdata(section, NULL);
        GElf_Sym symbol;
        for (int i = 0; gelf_getsym(data, i, &symbol); i++)
            if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_size)
                *BG_PUSH(&kept, file->symbols) =
                    (extent){symbol.st_value, symbol.st_value + symbol.st_size,
                             .symbol = elf_strptr(file->elf, head.sh_link, symbol.st_name)};
    }
    sort(&file->symbols);
    file->has_symbols = true;
}

const char *bg_symbol_at(const char *path, uint64_t address) {
    elf_file *file = file_at(path);
    if (file && !file->has_symbols) read_symbols(file);
    const extent *found = file ? extent_at(&file->symbols, address) : NULL;
    return bg_or_empty(found ? found->symbol : NULL);
}

/* The linker leaves the code that it dropped at an address of 0 or 1. */
static void add_extents(extents *to, Dwarf_Die *entry, extent like) {
    Dwarf_Addr base = 0;
    for (ptrdiff_t at = 0; (at = dwarf_ranges(entry, at, &base, &like.start, &like.end)) > 0;)
        if (like.start > 1 && like.end > like.start) *BG_PUSH(&kept, *to) = like;
}

/* Not from .debug_aranges, which Clang leaves out. */
static void read_units(elf_file *file) {
    unit next = {0};
    uint8_t type = 0;
    for (Dwarf_CU *at = NULL;
         dwarf_get_units(file->dwarf, at, &at, NULL, &type, &next.lines, &next.entries) == 0;) {
        if (type != DW_UT_skeleton || !next.entries.addr) next.entries = next.lines;
        add_extents(&file->unit_extents, &next.lines, (extent){.unit = file->units.count});
        *BG_PUSH(&kept, file->units) = next;
    }
    sort(&file->unit_extents);
    file->has_units = true;
}

static int add_function(Dwarf_Die *function, void *functions) {
    add_extents(functions, function, (extent){.function = *function});
    return DWARF_CB_OK;
}

static Dwarf_Word number_of(Dwarf_Die *entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr(entry, name, &attribute), &number) == 0 ? number : 0;
}

static const char *whole_path(bg_arena *arena, unit *in, const char *path) {
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(&in->lines, DW_AT_comp_dir, &attribute));
    return path && *path != '/' && folder ? bg_format(arena, "%s/%s", folder, path) : path;
}

static bool child_at(Dwarf_Die *scope, uint64_t address, Dwarf_Die *child) {
    for (int more = dwarf_child(scope, child); more == 0; more = dwarf_siblingof(child, child))
        if (dwarf_haspc(child, address) > 0) return true;
    return false;
}

/* Each function's line is where the next one inside it was inlined. */
static bg_source_lines lines_in(bg_arena *arena, unit *in, Dwarf_Die scope, uint64_t address) {
    bg_source_lines lines = {0};
    Dwarf_Files *names = NULL;
    dwarf_getsrcfiles(&in->lines, &names, NULL);
    bg_source_line next = {.function = dwarf_diename(&scope)};
    for (Dwarf_Die inner; child_at(&scope, address, &inner); scope = inner) {
        if (dwarf_tag(&inner) != DW_TAG_inlined_subroutine) continue;
        next.file = dwarf_filesrc(names, number_of(&inner, DW_AT_call_file), NULL, NULL);
        next.line = (int)number_of(&inner, DW_AT_call_line);
        *BG_PUSH(arena, lines) = next;
        next = (bg_source_line){.function = dwarf_diename(&inner)};
    }
    Dwarf_Line *last = dwarf_getsrc_die(&in->lines, address);
    next.file = dwarf_linesrc(last, NULL, NULL);
    dwarf_lineno(last, &next.line);
    *BG_PUSH(arena, lines) = next;

    bg_source_lines inner_first = {0};
    for (size_t i = lines.count; i-- > 0;) {
        lines.items[i].file = whole_path(arena, in, lines.items[i].file);
        *BG_PUSH(arena, inner_first) = lines.items[i];
    }
    return inner_first;
}

static Dwarf_Die *function_at(const char *path, uint64_t address, unit **in) {
    elf_file *file = file_at(path);
    if (file && file->dwarf && !file->has_units) read_units(file);
    extent *found = file ? extent_at(&file->unit_extents, address) : NULL;
    if (!found) return NULL;
    *in = &file->units.items[found->unit];
    if (!(*in)->functions.count) {
        dwarf_getfuncs(&(*in)->entries, add_function, &(*in)->functions, 0);
        sort(&(*in)->functions);
    }
    found = extent_at(&(*in)->functions, address);
    return found ? &found->function : NULL;
}

bg_source_lines bg_lines_at(bg_arena *arena, const char *path, uint64_t address) {
    unit *in = NULL;
    const Dwarf_Die *function = function_at(path, address, &in);
    return function ? lines_in(arena, in, *function, address) : (bg_source_lines){0};
}

typedef struct {
    size_t count;
    Dwarf_Addr address; /* of the last */
} tail_calls;

/* DWARF 4 has these under GNU's names. */
static void find_tail_calls(Dwarf_Die *scope, tail_calls *all, tail_calls *into_cuda) {
    Dwarf_Die call, called;
    Dwarf_Attribute attribute;
    for (int more = dwarf_child(scope, &call); more == 0; more = dwarf_siblingof(&call, &call)) {
        if (!dwarf_hasattr(&call, DW_AT_call_tail_call) &&
            !dwarf_hasattr(&call, DW_AT_GNU_tail_call)) {
            if (dwarf_tag(&call) == DW_TAG_lexical_block ||
                dwarf_tag(&call) == DW_TAG_inlined_subroutine)
                find_tail_calls(&call, all, into_cuda);
            continue;
        }
        Dwarf_Addr at = 0;
        if (dwarf_formaddr(dwarf_attr(&call, DW_AT_call_return_pc, &attribute), &at) == 0 ||
            dwarf_lowpc(&call, &at) == 0)
            at--;
        else if (dwarf_formaddr(dwarf_attr(&call, DW_AT_call_pc, &attribute), &at) != 0)
            continue;
        *all = (tail_calls){all->count + 1, at};
        if ((dwarf_attr(&call, DW_AT_call_origin, &attribute) ||
             dwarf_attr(&call, DW_AT_abstract_origin, &attribute)) &&
            dwarf_formref_die(&attribute, &called) &&
            strncmp(bg_or_empty(dwarf_diename(&called)), "cu", 2) == 0)
            *into_cuda = (tail_calls){into_cuda->count + 1, at};
    }
}

uint64_t bg_tail_call_in(const char *path, uint64_t start) {
    unit *in = NULL;
    Dwarf_Die *function = function_at(path, start, &in);
    tail_calls all = {0}, into_cuda = {0};
    if (function) find_tail_calls(function, &all, &into_cuda);
    return into_cuda.count == 1 ? into_cuda.address : all.count == 1 ? all.address : start;
}
