// Kept trivial for phones' drivers: vertex attributes, one texture, and no discard.

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var atlas_sampler: sampler;

struct Quad {
    @location(0) corner: vec2<f32>,
    @location(1) edges: vec4<f32>,
    @location(2) uvs: vec4<f32>,
    @location(3) top_colour: vec4<f32>,
    @location(4) bottom_colour: vec4<f32>,
    @location(5) flash: f32,
}

struct Varyings {
    @builtin(position) position: vec4<f32>,
    // The place in the atlas, and how white the quad is flashed.
    @location(0) uv_flash: vec3<f32>,
    @location(1) colour: vec4<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) number: u32, quad: Quad) -> Varyings {
    let along = vec2(f32(number & 1u), f32(number >> 1u));
    let place = quad.corner + quad.edges.xy * along.x + quad.edges.zw * along.y;
    let uv = mix(quad.uvs.xy, quad.uvs.zw, along);
    return Varyings(vec4(place, 0.5, 1.0), vec3(uv, quad.flash), mix(quad.top_colour, quad.bottom_colour, along.y));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let texel = textureSampleLevel(atlas, atlas_sampler, in.uv_flash.xy, 0.0);
    return mix(texel, vec4(texel.a), in.uv_flash.z) * in.colour;
}
