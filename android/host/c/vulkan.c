// libvulkan.so: the system's loader, with VK_KHR_android_surface made of VK_KHR_xlib_surface.
#define VK_USE_PLATFORM_ANDROID_KHR
#define VK_USE_PLATFORM_XLIB_KHR
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

#include "host.h"

enum { MAX_EXTENSIONS = 64, MAX_SWAPCHAINS = 64 };

static struct {
    VkSwapchainKHR swapchain;
    VkSurfaceKHR surface;
} swapchains[MAX_SWAPCHAINS];
static _Atomic int swapchain_count;

static VkResult list_extensions(const char *layer, uint32_t *count, VkExtensionProperties *list) {
    VkResult result = vkEnumerateInstanceExtensionProperties(layer, count, list);
    for (uint32_t i = 0; list && i < *count; i++)
        if (!strcmp(list[i].extensionName, "VK_KHR_xlib_surface"))
            strcpy(list[i].extensionName, "VK_KHR_android_surface");
    return result;
}

static VkResult create_instance(const VkInstanceCreateInfo *wanted, const VkAllocationCallbacks *allocator,
                                VkInstance *out) {
    const char *names[MAX_EXTENSIONS];
    VkInstanceCreateInfo info = *wanted;
    if (info.enabledExtensionCount > MAX_EXTENSIONS) return VK_ERROR_EXTENSION_NOT_PRESENT;
    for (uint32_t i = 0; i < info.enabledExtensionCount; i++) {
        const char *name = info.ppEnabledExtensionNames[i];
        names[i] = strcmp(name, "VK_KHR_android_surface") ? name : "VK_KHR_xlib_surface";
    }
    info.ppEnabledExtensionNames = names;
    return vkCreateInstance(&info, allocator, out);
}

// A phone with no Vulkan driver still has the loader, which finds no device.
static VkResult list_devices(VkInstance instance, uint32_t *count, VkPhysicalDevice *list) {
    if (!option_is("vulkan", "empty")) return vkEnumeratePhysicalDevices(instance, count, list);
    *count = 0;
    return VK_SUCCESS;
}

static VkResult create_device(VkPhysicalDevice gpu, const VkDeviceCreateInfo *info,
                              const VkAllocationCallbacks *allocator, VkDevice *out) {
    if (option_is("vulkan", "crashing")) {
        say("the Vulkan driver crashes");
        abort();
    }
    return vkCreateDevice(gpu, info, allocator, out);
}

// On Android the surface takes the window, before there is any swapchain.
static VkResult create_surface(VkInstance instance, const VkAndroidSurfaceCreateInfoKHR *wanted,
                               const VkAllocationCallbacks *allocator, VkSurfaceKHR *out) {
    const VkXlibSurfaceCreateInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR,
        .dpy = x_display(),
        .window = connect_producer(wanted->window, "Vulkan"),
    };
    if (vkCreateXlibSurfaceKHR(instance, &info, allocator, out) != VK_SUCCESS) fault("Mesa made no Vulkan surface");
    set_surface(wanted->window, *out);
    return VK_SUCCESS;
}

static void destroy_surface(VkInstance instance, VkSurfaceKHR surface, const VkAllocationCallbacks *allocator) {
    disconnect_producer(surface);
    vkDestroySurfaceKHR(instance, surface, allocator);
}

static VkResult create_swapchain(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                 const VkAllocationCallbacks *allocator, VkSwapchainKHR *out) {
    if (swapchain_count == MAX_SWAPCHAINS) fault("the app has made %d swapchains", MAX_SWAPCHAINS);
    VkResult result = vkCreateSwapchainKHR(device, info, allocator, out);
    if (result != VK_SUCCESS) return result;
    swapchains[swapchain_count].swapchain = *out;
    swapchains[swapchain_count].surface = info->surface;
    swapchain_count++;
    return result;
}

// The newest is looked at first, as a handle can be used again.
static VkSurfaceKHR surface_of(VkSwapchainKHR swapchain) {
    for (int i = swapchain_count; i-- > 0;)
        if (swapchains[i].swapchain == swapchain) return swapchains[i].surface;
    return VK_NULL_HANDLE;
}

static VkResult present(VkQueue queue, const VkPresentInfoKHR *info) {
    for (uint32_t i = 0; i < info->swapchainCount; i++) queue_frame(surface_of(info->pSwapchains[i]));
    return vkQueuePresentKHR(queue, info);
}

static void *get_instance_function(VkInstance instance, const char *name) {
    void *own = find_vulkan_function(name);
    return own ? own : (void *)vkGetInstanceProcAddr(instance, name);
}

static void *get_device_function(VkDevice device, const char *name) {
    void *own = find_vulkan_function(name);
    return own ? own : (void *)vkGetDeviceProcAddr(device, name);
}

void *find_vulkan_function(const char *name) {
    static const Function OWN[] = {
        {"vkGetInstanceProcAddr", get_instance_function},
        {"vkGetDeviceProcAddr", get_device_function},
        {"vkEnumerateInstanceExtensionProperties", list_extensions},
        {"vkCreateInstance", create_instance},
        {"vkEnumeratePhysicalDevices", list_devices},
        {"vkCreateDevice", create_device},
        {"vkCreateAndroidSurfaceKHR", create_surface},
        {"vkDestroySurfaceKHR", destroy_surface},
        {"vkCreateSwapchainKHR", create_swapchain},
        {"vkQueuePresentKHR", present},
        {NULL, NULL},
    };
    return find_function(OWN, name);
}
