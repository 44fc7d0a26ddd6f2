/* Each ELF object calls an imported function through a slot, which one of its relocations names. */
#include "imports.h"

#include <link.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct dl_phdr_info object;

typedef struct {
    const char *name;
    bg_function replacement;
} redirection;

static void *at_address(Elf64_Addr address) {
    return (void *)address; /* NOLINT(performance-no-int-to-ptr): the loader gives numbers */
}

/* The value of the dynamic section's entry with this tag, or 0. */
static Elf64_Xword entry_of(const object *loaded, Elf64_Sxword tag) {
    for (const Elf64_Phdr *part = loaded->dlpi_phdr; part < loaded->dlpi_phdr + loaded->dlpi_phnum;
         part++) {
        if (part->p_type != PT_DYNAMIC) continue;
        for (const Elf64_Dyn *entry = at_address(loaded->dlpi_addr + part->p_vaddr); entry->d_tag;
             entry++)
            if (entry->d_tag == tag) return entry->d_un.d_val;
    }
    return 0;
}

/* The loader adds the object's base to these, unless the section is read-only. */
static const void *table_of(const object *loaded, Elf64_Sxword tag) {
    Elf64_Addr address = entry_of(loaded, tag);
    return at_address(address < loaded->dlpi_addr ? address + loaded->dlpi_addr : address);
}

static void write_slot(const object *loaded, Elf64_Addr offset, bg_function function) {
    Elf64_Addr page_bytes = (Elf64_Addr)sysconf(_SC_PAGESIZE);
    Elf64_Addr slot = loaded->dlpi_addr + offset, page = slot - slot % page_bytes;
    bool is_data = false, is_sealed = false;
    for (size_t i = 0; i < loaded->dlpi_phnum; i++) {
        const Elf64_Phdr *part = &loaded->dlpi_phdr[i];
        Elf64_Addr start = loaded->dlpi_addr + part->p_vaddr, end = start + part->p_memsz;
        if (slot < start || slot >= end) continue;
        is_data |= part->p_type == PT_LOAD && (part->p_flags & PF_W);
        is_sealed |= part->p_type == PT_GNU_RELRO && page + page_bytes <= end;
    }
    if (!is_data || (is_sealed && mprotect(at_address(page), page_bytes, PROT_READ | PROT_WRITE)))
        return;
    memcpy(at_address(slot), (const void *)&function, sizeof function);
    if (is_sealed) mprotect(at_address(page), page_bytes, PROT_READ);
}

static void redirect_in_table(const object *loaded, Elf64_Sxword table, Elf64_Sxword size,
                              const redirection *wanted) {
    const Elf64_Sym *symbols = table_of(loaded, DT_SYMTAB);
    const char *names = table_of(loaded, DT_STRTAB);
    const Elf64_Rela *relocations = table_of(loaded, table);
    size_t count = entry_of(loaded, size) / sizeof *relocations;
    for (size_t i = 0; i < count; i++) {
        size_t index = ELF64_R_SYM(relocations[i].r_info);
        if (index && symbols[index].st_shndx == SHN_UNDEF &&
            strcmp(names + symbols[index].st_name, wanted->name) == 0)
            write_slot(loaded, relocations[i].r_offset, wanted->replacement);
    }
}

static int redirect_in(object *loaded, size_t size, void *wanted) {
    (void)size;
    redirect_in_table(loaded, DT_JMPREL, DT_PLTRELSZ, wanted);
    redirect_in_table(loaded, DT_RELA, DT_RELASZ, wanted);
    return 0;
}

void bg_redirect_imports(const char *name, bg_function replacement) {
    dl_iterate_phdr(redirect_in, &(redirection){name, replacement});
}

typedef struct {
    Elf64_Addr address;
    bg_function replacement;
} slot_change;

static int redirect_slot_in(object *loaded, size_t size, void *context) {
    (void)size;
    const slot_change *wanted = context;
    write_slot(loaded, wanted->address - loaded->dlpi_addr, wanted->replacement);
    return 0;
}

void bg_redirect_slot(bg_function *slot, bg_function replacement) {
    dl_iterate_phdr(redirect_slot_in, &(slot_change){(Elf64_Addr)slot, replacement});
}
