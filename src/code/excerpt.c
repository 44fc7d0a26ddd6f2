#include "code/excerpt.h"

#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A kernel's other sections point to its text, and their relocations point to them. */
static void mark_dependents(Elf *elf, bool *is_dropped, size_t count) {
    size_t names = 0;
    (void)elf_getshdrstrndx(elf, &names);
    for (int pass = 0; pass < 2; pass++) {
        GElf_Shdr header;
        for (size_t i = 1; i < count && gelf_getshdr(elf_getscn(elf, i), &header); i++) {
            const char *name = elf_strptr(elf, names, header.sh_name);
            if (!name || strncmp(name, ".text.", strlen(".text.")) == 0) continue;
            bool points = header.sh_type != SHT_SYMTAB && header.sh_info < count;
            is_dropped[i] |= (points && is_dropped[header.sh_info]) || strstr(name, "nv_debug") ||
                             strstr(name, "debug_frame") || strcmp(name, ".nv.info") == 0;
        }
    }
}

static bool copy_section(Elf *in, size_t index, Elf *out, const bool *is_dropped, size_t count) {
    Elf_Scn *from = elf_getscn(in, index), *to = elf_newscn(out);
    GElf_Shdr header;
    if (!to || is_dropped[index]) return to;
    Elf_Data *data = elf_getdata(from, NULL), *copy = elf_newdata(to);
    if (!data || !copy || !gelf_getshdr(from, &header)) return false;
    GElf_Sym symbol;
    for (int i = 0; header.sh_type == SHT_SYMTAB && gelf_getsym(data, i, &symbol); i++)
        if (symbol.st_shndx < count && symbol.st_shndx < SHN_LORESERVE &&
            is_dropped[symbol.st_shndx])
            (void)gelf_update_sym(data, i, &(GElf_Sym){0});
    *copy = *data;
    return gelf_update_shdr(to, &header);
}

bool bg_excerpt_write(const char *from, const bg_cubin *cubin, const bool *wanted, const char *to,
                      bg_error *err) {
    int source = open(from, O_RDONLY | O_CLOEXEC);
    int target = open(to, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    Elf *in = elf_begin(source, ELF_C_READ_MMAP_PRIVATE, NULL);
    Elf *out = elf_begin(target, ELF_C_WRITE, NULL);
    GElf_Ehdr file;
    size_t count = 0;
    bool ok =
        gelf_getehdr(in, &file) && !elf_getshdrnum(in, &count) && gelf_newehdr(out, ELFCLASS64);
    bool *is_dropped = bg_must(calloc(count + 1, sizeof *is_dropped));
    BG_EACH (function, cubin->functions)
        if (function->section_index < count)
            is_dropped[function->section_index] =
                function->is_kernel && !wanted[function - cubin->functions.items];
    mark_dependents(in, is_dropped, count);
    for (size_t i = 1; ok && i < count; i++)
        ok = copy_section(in, i, out, is_dropped, count);
    file.e_phoff = file.e_phnum = 0;
    ok = ok && gelf_update_ehdr(out, &file) && elf_flagelf(out, ELF_C_SET, ELF_F_PERMISSIVE) &&
         elf_update(out, ELF_C_WRITE) >= 0;
    if (!ok) bg_error_set(err, "%s: cannot be written: %s", to, elf_errmsg(-1));
    free(is_dropped);
    elf_end(out);
    elf_end(in);
    if (source >= 0) close(source);
    if (target >= 0) close(target);
    return ok;
}
