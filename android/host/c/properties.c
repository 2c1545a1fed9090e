// The system's properties.
#include <string.h>

#include "host.h"

typedef struct {
    const char *name, *value;
} Property;

static const Property PROPERTIES[] = {
    {"ro.build.version.sdk", "35"},
    {"ro.product.locale", "en-US"},
    {"persist.sys.timezone", "GMT"},
};

const Property *__system_property_find(const char *name) {
    for (size_t i = 0; i < COUNT(PROPERTIES); i++)
        if (!strcmp(PROPERTIES[i].name, name)) return &PROPERTIES[i];
    return NULL;
}

void __system_property_read_callback(const Property *property,
                                     void (*callback)(void *, const char *, const char *, uint32_t), void *cookie) {
    callback(cookie, property->name, property->value, 0);
}

int __system_property_get(const char *name, char *value) {
    const Property *property = __system_property_find(name);
    return sprintf(value, "%s", property ? property->value : "");
}
