// Every kind of quad, in premultiplied colour. src/platform/software/canvas_images.c and canvas_shapes.c do the same.
in vec2 pixel;
in vec2 local;
flat in vec2 half_size;
flat in vec4 detail;
flat in vec2 image_size;
flat in vec4 colour;
flat in vec4 second;
flat in vec4 border;
flat in ivec2 mode;

uniform sampler2D atlas;
uniform float time;
uniform mat3 colour_filter;

out vec4 result;

const int IMAGE = 0, BOX = 1, GLOW = 2, WATER = 3, SWIRL = 4, HAZE = 5;
const float FULL_TURN = 6.2831853;
const vec3 EMBER = vec3(1.0, 0.753, 0.376);

float unit(float value) {
    return clamp(value, 0.0, 1.0);
}

// Nearly the sine of so many turns.
float wave(float turns) {
    float phase = turns - round(turns);
    return phase * (8.0 - 16.0 * abs(phase));
}

// Clockwise from the top, from 0 to 1.
float turns_of(vec2 point) {
    return 0.5 - atan(point.x, point.y + 1e-6) / FULL_TURN;
}

vec4 recolour(vec4 texel, vec3 paint, float amount) {
    return vec4(mix(texel.rgb, paint * texel.a, amount), texel.a);
}

vec4 dissolve(vec4 texel, vec2 at, float amount) {
    float grain = 0.5 + 0.25 * (wave(at.x * 3.1 + 0.4 * wave(at.y * 2.3)) + wave(at.y * 3.7 + 0.4 * wave(at.x * 2.9)));
    float margin = grain - (amount * 1.15 - 0.15);
    return recolour(texel, EMBER, unit(1.5 - margin * 10.0)) * unit(margin * 25.0);
}

vec4 image(float dissolved, vec2 corner) {
    vec2 at = local / half_size * 0.5 + 0.5;
    vec2 place = corner + clamp(at * image_size, vec2(0.5), image_size - 0.5);
    vec4 texel = textureLod(atlas, place / vec2(textureSize(atlas, 0)), 0.0).bgra * colour;
    texel = recolour(texel, second.rgb, second.a);
    return dissolved > 0.0 ? dissolve(texel, at, dissolved) : texel;
}

vec4 box(float radius, float border_width, float softness, float sweep) {
    vec2 beyond = abs(local) - half_size + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    float coverage = unit(0.5 - outside / softness);
    if (softness > 1.0) coverage = smoothstep(0.0, 1.0, coverage);
    if (sweep > 0.0) coverage *= unit((sweep - turns_of(local)) * FULL_TURN * length(local) + 0.5);
    vec4 fill = mix(colour, vec4(second.rgb * second.a, second.a), unit(local.y / half_size.y * 0.5 + 0.5));
    vec4 edge = border_width > 0.0 ? border * unit(0.5 + (outside + border_width) / softness) : vec4(0.0);
    return (edge + fill * (1.0 - edge.a)) * coverage;
}

vec4 water(vec2 anchor, float scale) {
    vec2 at = (pixel - anchor) / scale;
    float swell = wave(at.x * 0.83 + 0.22 * wave(at.y * 0.71 + time * 0.13) + time * 0.07);
    float ripple = wave(at.y * 1.9 + 0.3 * wave(at.x * 0.57 - time * 0.11) - time * 0.16);
    float crest = unit(ripple * 0.9 + swell * 0.6 - 0.6);
    return colour * unit(crest * crest * crest * 1.4);
}

vec4 swirl(vec2 at) {
    float radius = length(at);
    float arms = 0.5 + 0.5 * wave(turns_of(at) * 3.0 + radius * 1.8 + time * 0.7);
    return colour * unit(arms * arms + unit(1.0 - radius * 3.0)) * unit((1.0 - radius) * 3.0);
}

void main() {
    vec2 at = local / half_size;
    float inside = unit(1.0 - dot(at, at));
    if (mode.x == IMAGE) result = image(detail.x, detail.yz);
    else if (mode.x == BOX) result = box(detail.x, detail.y, detail.z, detail.w);
    else if (mode.x == GLOW) result = colour * inside * inside * inside;
    else if (mode.x == WATER) result = water(detail.xy, detail.z);
    else if (mode.x == SWIRL) result = swirl(at);
    else result = vec4(0.0, 0.0, 0.0, colour.a * inside); // HAZE, which light.frag reads from the light map's alpha
    result.rgb = clamp(colour_filter * result.rgb, 0.0, result.a);
    if (mode.y != 0) result.a = 0.0;
}
