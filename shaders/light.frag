// Heat haze, coloured lights, fog of war, shade and vignette. src/platform/software/canvas_light.c does the same.
in vec2 place;

uniform sampler2D world;
uniform sampler2D lights; // half the sum of the lights; heat in alpha
uniform sampler2D fog;    // a texel a cell
uniform vec2 screen_size;
uniform float time;
uniform vec2 fog_origin;
uniform float fog_cell_size;
uniform vec4 ambient;
uniform vec4 darkness;
uniform vec4 vignette;
uniform float shade;

out vec4 result;

const float LIGHT_HAZE = 0.16;  // the share of a light's colour that hangs in the air
const float OVEREXPOSURE = 0.4; // how much of the light beyond full still counts
const float HEAT_SWAY = 0.0035; // in screen heights

// Eases from one cell's centre to the next, which hides the grid better than a straight blend.
float visibility(vec2 pixel) {
    vec2 cell = (pixel - fog_origin) / fog_cell_size - 0.5;
    return texture(fog, (floor(cell) + smoothstep(0.0, 1.0, fract(cell)) + 0.5) / vec2(textureSize(fog, 0))).r;
}

void main() {
    vec2 from_top = vec2(place.x, 1.0 - place.y);
    vec4 light = texture(lights, place);
    float sway = sin(6.2831853 * (from_top.y * 36.0 + time * 1.3)) * light.a * HEAT_SWAY;
    vec3 ground = texture(world, place + vec2(sway * screen_size.y / screen_size.x, 0.0)).rgb;

    vec3 shine = light.rgb * 2.0;
    vec3 gain = min(ambient.rgb + shine, 2.0);
    vec3 lit = ground * mix(min(gain, 1.0), gain, OVEREXPOSURE) + shine * LIGHT_HAZE;
    float reach = length(place * 2.0 - 1.0);
    float seen = visibility(from_top * screen_size) * (1.0 - shade * smoothstep(0.35, 1.35, reach));
    result = vec4(mix(mix(darkness.rgb, lit, seen), vignette.rgb, vignette.a * smoothstep(0.6, 1.4, reach)), 1.0);
}
