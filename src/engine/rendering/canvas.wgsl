// Kept trivial for phones' drivers: vertex attributes, one texture, and no discard.

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas_sampler: sampler;

struct Varyings {
    @builtin(position) position: vec4<f32>,
    // The place in the atlas, and how white the quad is flashed.
    @location(0) uv_flash: vec3<f32>,
    @location(1) ink: vec4<f32>,
}

@vertex
fn vertex(@location(0) place_flash: vec3<f32>, @location(1) uv: vec2<f32>, @location(2) ink: vec4<f32>) -> Varyings {
    return Varyings(vec4(place_flash.xy, 0.5, 1.0), vec3(uv, place_flash.z), ink);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let texel = textureSampleLevel(atlas, atlas_sampler, in.uv_flash.xy, 0.0);
    return mix(texel, vec4(texel.a), in.uv_flash.z) * in.ink;
}
