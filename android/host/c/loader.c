// Loads the library with glibc's loader, binds its imports to the host, and stands in for libdl.
#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "host.h"

void *find_function(const Function *list, const char *name) {
    while (list->name && strcmp(list->name, name)) list++;
    return list->address;
}

// The host's `bionic_NAME` where glibc's NAME would be wrong, and otherwise NAME.
static void *find_import(const char *name) {
    char own_name[256];
    snprintf(own_name, sizeof own_name, "bionic_%s", name);
    void *own = dlsym(RTLD_DEFAULT, own_name);
    return own ? own : dlsym(RTLD_DEFAULT, name);
}

static Elf64_Addr dynamic_entry(const struct link_map *library, Elf64_Sxword tag) {
    for (const Elf64_Dyn *entry = library->l_ld; entry->d_tag != DT_NULL; entry++)
        if (entry->d_tag == tag) return entry->d_un.d_ptr;
    return 0;
}

// glibc has bound each import to its own function, and to the oldest version of that, as the library names none.
static void bind_again(const struct link_map *library, Elf64_Sxword table_tag, Elf64_Sxword size_tag) {
    const Elf64_Sym *symbols = (const Elf64_Sym *)dynamic_entry(library, DT_SYMTAB);
    const char *names = (const char *)dynamic_entry(library, DT_STRTAB);
    const Elf64_Rela *table = (const Elf64_Rela *)dynamic_entry(library, table_tag);
    const uintptr_t page = (uintptr_t)getpagesize();
    for (size_t i = 0, count = dynamic_entry(library, size_tag) / sizeof *table; i < count; i++) {
        const Elf64_Sym *symbol = &symbols[ELF64_R_SYM(table[i].r_info)];
        if (symbol == symbols || symbol->st_shndx != SHN_UNDEF) continue;
        uintptr_t place = library->l_addr + table[i].r_offset;
        if (mprotect((void *)(place / page * page), page, PROT_READ | PROT_WRITE)) fault("an import can't be bound");
        *(uintptr_t *)place = (uintptr_t)find_import(names + symbol->st_name) + (uintptr_t)table[i].r_addend;
    }
}

static void *app;

static void *find_app_function(const char *name) { return dlsym(app, name); }

void *load_library(const char *path) {
    struct link_map *library = NULL;
    app = dlopen(path, RTLD_NOW);
    if (!app || dlinfo(app, RTLD_DI_LINKMAP, &library)) fault("UnsatisfiedLinkError: %s", dlerror());
    bind_again(library, DT_RELA, DT_RELASZ);
    bind_again(library, DT_JMPREL, DT_PLTRELSZ);
    return app;
}

// A handle is the function that finds the library's symbols.
typedef void *(*Finder)(const char *name);

static _Thread_local const char *last_error;

void *bionic_dlopen(const char *name, int flags) {
    (void)flags;
    if (!name || !strcmp(name, "libc.so")) return find_import;
    if (option_is("library", name)) return find_app_function;
    if (!strcmp(name, "libEGL.so")) return find_egl_function;
    if (!strcmp(name, "libvulkan.so") && !option_is("vulkan", "missing")) return find_vulkan_function;
    last_error = "dlopen failed: library not found";
    return NULL;
}

void *bionic_dlsym(void *handle, const char *name) {
    void *symbol = (handle ? (Finder)handle : find_import)(name);
    if (!symbol) last_error = "undefined symbol";
    return symbol;
}

int bionic_dlclose(const void *handle) { return handle ? 0 : -1; }

const char *bionic_dlerror(void) {
    const char *error = last_error;
    last_error = NULL;
    return error;
}
