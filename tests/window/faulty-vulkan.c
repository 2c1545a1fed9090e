// A libvulkan.so.1 that passes every call to the real loader, and fails on demand as drivers do.
// VULKAN_LOADER is the real one's path. VULKAN_FAULTS is a folder: a file NAME in it turns that fault on,
// and NAME.once is deleted when it strikes. Each strike is told on standard error.
#define _POSIX_C_SOURCE 200809L
#define VK_NO_PROTOTYPES
#include <dlfcn.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vulkan_core.h>

#define REAL(name) ((PFN_##name)dlsym(loader, #name))

static void *loader;
// A lost device stays lost until it is destroyed.
static const void *_Atomic lost_device;
static atomic_int swapchains;

__attribute__((constructor)) static void open_loader(void) {
    const char *path = getenv("VULKAN_LOADER");
    if (!path || !getenv("VULKAN_FAULTS") || !(loader = dlopen(path, RTLD_NOW | RTLD_LOCAL))) {
        fputs("faulty-vulkan needs VULKAN_LOADER and VULKAN_FAULTS\n", stderr);
        _exit(2);
    }
}

static bool strikes(const char *fault) {
    char always[PATH_MAX], once[PATH_MAX];
    snprintf(always, sizeof always, "%s/%s", getenv("VULKAN_FAULTS"), fault);
    snprintf(once, sizeof once, "%s/%s.once", getenv("VULKAN_FAULTS"), fault);
    if (access(always, F_OK) != 0 && unlink(once) != 0) return false;
    fprintf(stderr, "faulty-vulkan: %s\n", fault);
    return true;
}

// A device and its queues all begin with a pointer to the same dispatch table.
static const void *device_of(const void *handle) { return *(const void *const *)handle; }
static bool is_lost(const void *handle) { return device_of(handle) == lost_device; }

// The launch

static VkResult create_surface(VkInstance instance, const void *info, const VkAllocationCallbacks *allocator,
                               VkSurfaceKHR *surface) {
    typedef VkResult (*PFN_vkCreateXlibSurfaceKHR)(VkInstance, const void *, const VkAllocationCallbacks *,
                                                   VkSurfaceKHR *);
    if (strikes("no-surface")) return VK_ERROR_OUT_OF_HOST_MEMORY;
    return REAL(vkCreateXlibSurfaceKHR)(instance, info, allocator, surface);
}

static VkResult create_device(VkPhysicalDevice gpu, const VkDeviceCreateInfo *info,
                              const VkAllocationCallbacks *allocator, VkDevice *device) {
    if (strikes("no-device")) return VK_ERROR_INITIALIZATION_FAILED;
    return REAL(vkCreateDevice)(gpu, info, allocator, device);
}

static void destroy_device(VkDevice device, const VkAllocationCallbacks *allocator) {
    if (device && is_lost(device)) lost_device = NULL;
    REAL(vkDestroyDevice)(device, allocator);
}

static VkResult create_compute_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                         const VkComputePipelineCreateInfo *infos,
                                         const VkAllocationCallbacks *allocator, VkPipeline *pipelines) {
    if (strikes("abort-in-compute-pipeline")) abort();
    return REAL(vkCreateComputePipelines)(device, cache, count, infos, allocator, pipelines);
}

static VkResult create_graphics_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                          const VkGraphicsPipelineCreateInfo *infos,
                                          const VkAllocationCallbacks *allocator, VkPipeline *pipelines) {
    if (strikes("abort-in-graphics-pipeline")) abort();
    return REAL(vkCreateGraphicsPipelines)(device, cache, count, infos, allocator, pipelines);
}

// Vulkan allows a window one swapchain. Mesa's software driver doesn't check, so this does, for the game's one window.
static VkResult create_swapchain(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                 const VkAllocationCallbacks *allocator, VkSwapchainKHR *swapchain) {
    if (is_lost(device)) return VK_ERROR_DEVICE_LOST;
    if (swapchains > 0 && !info->oldSwapchain) {
        fputs("faulty-vulkan: the window still has a swapchain\n", stderr);
        return VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
    }
    VkResult result = REAL(vkCreateSwapchainKHR)(device, info, allocator, swapchain);
    if (result == VK_SUCCESS) swapchains++;
    return result;
}

static void destroy_swapchain(VkDevice device, VkSwapchainKHR swapchain, const VkAllocationCallbacks *allocator) {
    if (swapchain) swapchains--;
    REAL(vkDestroySwapchainKHR)(device, swapchain, allocator);
}

// Each frame. The real device finishes its work before it is lost, as nothing can wait for it afterwards.

static VkResult submit(VkQueue queue, uint32_t count, const VkSubmitInfo *submits, VkFence fence) {
    if (!is_lost(queue) && strikes("lost-in-submit")) {
        REAL(vkQueueWaitIdle)(queue);
        lost_device = device_of(queue);
    }
    if (is_lost(queue)) return VK_ERROR_DEVICE_LOST;
    if (strikes("out-of-memory")) return VK_ERROR_OUT_OF_DEVICE_MEMORY;
    return REAL(vkQueueSubmit)(queue, count, submits, fence);
}

static VkResult acquire(VkDevice device, VkSwapchainKHR swapchain, uint64_t timeout, VkSemaphore semaphore,
                        VkFence fence, uint32_t *image) {
    if (!is_lost(device) && strikes("lost-in-acquire")) {
        REAL(vkDeviceWaitIdle)(device);
        lost_device = device_of(device);
    }
    if (is_lost(device)) return VK_ERROR_DEVICE_LOST;
    return REAL(vkAcquireNextImageKHR)(device, swapchain, timeout, semaphore, fence, image);
}

static VkResult present(VkQueue queue, const VkPresentInfoKHR *info) {
    return is_lost(queue) ? VK_ERROR_DEVICE_LOST : REAL(vkQueuePresentKHR)(queue, info);
}

static VkResult wait_idle(VkDevice device) {
    return is_lost(device) ? VK_ERROR_DEVICE_LOST : REAL(vkDeviceWaitIdle)(device);
}

static VkResult wait_for_fences(VkDevice device, uint32_t count, const VkFence *fences, VkBool32 all,
                                uint64_t timeout) {
    return is_lost(device) ? VK_ERROR_DEVICE_LOST : REAL(vkWaitForFences)(device, count, fences, all, timeout);
}

static VkResult wait_for_semaphores(VkDevice device, const VkSemaphoreWaitInfo *info, uint64_t timeout) {
    return is_lost(device) ? VK_ERROR_DEVICE_LOST : REAL(vkWaitSemaphores)(device, info, timeout);
}

static VkResult read_semaphore(VkDevice device, VkSemaphore semaphore, uint64_t *value) {
    return is_lost(device) ? VK_ERROR_DEVICE_LOST : REAL(vkGetSemaphoreCounterValue)(device, semaphore, value);
}

// Finding functions

static PFN_vkVoidFunction find_for_device(VkDevice device, const char *name);

static PFN_vkVoidFunction replace(const char *name, PFN_vkVoidFunction real) {
    static const struct {
        const char *name;
        PFN_vkVoidFunction function;
    } replacements[] = {
        {"vkGetDeviceProcAddr", (PFN_vkVoidFunction)find_for_device},
        {"vkCreateXlibSurfaceKHR", (PFN_vkVoidFunction)create_surface},
        {"vkCreateDevice", (PFN_vkVoidFunction)create_device},
        {"vkDestroyDevice", (PFN_vkVoidFunction)destroy_device},
        {"vkCreateComputePipelines", (PFN_vkVoidFunction)create_compute_pipelines},
        {"vkCreateGraphicsPipelines", (PFN_vkVoidFunction)create_graphics_pipelines},
        {"vkCreateSwapchainKHR", (PFN_vkVoidFunction)create_swapchain},
        {"vkDestroySwapchainKHR", (PFN_vkVoidFunction)destroy_swapchain},
        {"vkQueueSubmit", (PFN_vkVoidFunction)submit},
        {"vkAcquireNextImageKHR", (PFN_vkVoidFunction)acquire},
        {"vkQueuePresentKHR", (PFN_vkVoidFunction)present},
        {"vkDeviceWaitIdle", (PFN_vkVoidFunction)wait_idle},
        {"vkWaitForFences", (PFN_vkVoidFunction)wait_for_fences},
        {"vkWaitSemaphores", (PFN_vkVoidFunction)wait_for_semaphores},
        {"vkGetSemaphoreCounterValue", (PFN_vkVoidFunction)read_semaphore},
    };
    for (size_t i = 0; real && i < sizeof replacements / sizeof *replacements; i++) {
        if (strcmp(name, replacements[i].name) == 0) return replacements[i].function;
    }
    return real;
}

static PFN_vkVoidFunction find_for_device(VkDevice device, const char *name) {
    return replace(name, REAL(vkGetDeviceProcAddr)(device, name));
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name) {
    return replace(name, REAL(vkGetInstanceProcAddr)(instance, name));
}
