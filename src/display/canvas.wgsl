// Kept simple for phones' drivers: vertex attributes, two textures, and no discard.

// As `FrameUniforms`.
struct Frame {
    scale_offset: vec4<f32>,
    field_map: vec4<f32>,
    ambient_gain: vec4<f32>,
    // The ring's centre and radius, and how far it moves things.
    bend: vec4<f32>,
}

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var smoothing: sampler;
@group(0) @binding(2) var light_map: texture_2d<f32>;
@group(0) @binding(3) var<uniform> frame: Frame;

const BEND_WIDTH = 80.0;
const HAZE = 0.16;

struct Quad {
    @location(0) corner: vec2<f32>,
    @location(1) edges: vec4<f32>,
    @location(2) uvs: vec4<f32>,
    @location(3) top_colour: vec4<f32>,
    @location(4) bottom_colour: vec4<f32>,
    @location(5) flash: f32,
    // As `Surface::bytes`: crisp, clipped, lit, and how much it darkens.
    @location(6) surface: vec4<f32>,
    @location(7) dye: vec4<f32>,
}

fn to_field(clip: vec2<f32>) -> vec2<f32> {
    return clip * frame.scale_offset.xy + frame.scale_offset.zw;
}

fn paint(uv: vec2<f32>, flash_crisp: vec2<f32>, dye: vec4<f32>) -> vec4<f32> {
    let side = vec2<f32>(textureDimensions(atlas));
    let texel = textureSampleLevel(atlas, smoothing, mix(uv, floor(uv) + 0.5, flash_crisp.y) / side, 0.0);
    // As `Rgba::dye`.
    let over_middle = max(max(texel.r, texel.g), texel.b) + min(min(texel.r, texel.g), texel.b) - texel.a;
    let dyed = mix(texel.rgb, dye.rgb * (texel.a - abs(over_middle)) + max(over_middle, 0.0), dye.a);
    return mix(vec4(dyed, texel.a), vec4(texel.a), flash_crisp.x);
}

// 1 where both are from -1 to 1, or else 0.
fn within(place: vec2<f32>) -> f32 {
    return step(max(abs(place.x), abs(place.y)), 1.0);
}

struct Plain {
    @builtin(position) position: vec4<f32>,
    @location(0) uv_flash_crisp: vec4<f32>,
    @location(1) colour: vec4<f32>,
    @location(2) dye: vec4<f32>,
    // In halves of the field, or 0 if it isn't clipped.
    @location(3) clipped: vec2<f32>,
}

@vertex
fn plain_vertex(@builtin(vertex_index) number: u32, quad: Quad) -> Plain {
    let along = vec2(f32(number & 1u), f32(number >> 1u));
    let clip = quad.corner + quad.edges.xy * along.x + quad.edges.zw * along.y;
    let uv = mix(quad.uvs.xy, quad.uvs.zw, along);
    let colour = mix(quad.top_colour, quad.bottom_colour, along.y);
    let clipped = to_field(clip) / frame.field_map.xy * quad.surface.y;
    return Plain(vec4(clip, 0.5, 1.0), vec4(uv, quad.flash, quad.surface.x), colour, quad.dye, clipped);
}

@fragment
fn plain_fragment(in: Plain) -> @location(0) vec4<f32> {
    return paint(in.uv_flash_crisp.xy, in.uv_flash_crisp.zw, in.dye) * in.colour * within(in.clipped);
}

struct Lit {
    @builtin(position) position: vec4<f32>,
    // Its place in the quad, from 0 to 1, and in field coordinates.
    @location(0) along_place: vec4<f32>,
    @location(1) uvs: vec4<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) dye: vec4<f32>,
    @location(4) surface: vec4<f32>,
    // The rows of the matrix that turns a move on the field into one in the quad, or 0 if it doesn't bend.
    @location(5) to_quad: vec4<f32>,
    @location(6) flash: f32,
}

@vertex
fn lit_vertex(@builtin(vertex_index) number: u32, quad: Quad) -> Lit {
    let across = quad.edges.xy * frame.scale_offset.xy;
    let down = quad.edges.zw * frame.scale_offset.xy;
    let area = across.x * down.y - across.y * down.x;
    let bends = quad.surface.z * step(0.01, abs(area));
    let to_quad = vec4(down.y, -down.x, -across.y, across.x) * bends / select(1.0, area, bends > 0.0);
    // It is grown by as much as it can be bent.
    let margin = frame.bend.w * vec2(length(to_quad.xy), length(to_quad.zw));
    let along = mix(-margin, 1.0 + margin, vec2(f32(number & 1u), f32(number >> 1u)));
    let clip = quad.corner + quad.edges.xy * along.x + quad.edges.zw * along.y;
    let colour = mix(quad.top_colour, quad.bottom_colour, along.y);
    return Lit(vec4(clip, 0.5, 1.0), vec4(along, to_field(clip)), quad.uvs, colour, quad.dye, quad.surface, to_quad, quad.flash);
}

@fragment
fn lit_fragment(in: Lit) -> @location(0) vec4<f32> {
    let place = in.along_place.zw;
    var along = in.along_place.xy;
    var shown = within(place / frame.field_map.xy * in.surface.y);
    if frame.bend.w > 0.0 {
        // As `Lighting::displacement`.
        let distance = max(length(place - frame.bend.xy), 0.001);
        let across = (distance - frame.bend.z) / BEND_WIDTH;
        let fade = max(1.0 - across * across, 0.0);
        let moved = (place - frame.bend.xy) * (frame.bend.w * 3.5 * across * fade * fade / distance);
        along += vec2(dot(in.to_quad.xy, moved), dot(in.to_quad.zw, moved));
        shown *= within((along * 2.0 - 1.0) * 0.9999);
    }
    let own = paint(mix(in.uvs.xy, in.uvs.zw, along), vec2(in.flash, in.surface.x), in.dye) * max(in.colour, vec4(0.0));
    // As `Lighting::shade`.
    let light = textureSampleLevel(light_map, smoothing, place / frame.field_map.zw * 0.5 + 0.5, 0.0).rgb;
    let dark = own.rgb * mix(vec3(1.0), frame.ambient_gain.rgb, in.surface.w);
    let added = light * frame.ambient_gain.w * (own.rgb + HAZE * own.a);
    let shaded = min(dark + added * (1.0 - 0.6 * dark / max(own.a, 0.001)), vec3(own.a));
    // What adds light takes none.
    return vec4(mix(own.rgb, shaded, in.surface.z * step(0.001, in.colour.a)), own.a) * shown;
}
