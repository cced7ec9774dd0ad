// Adds the glow and applies the colour-blind filter.
in vec2 place;

uniform sampler2D lit;
uniform sampler2D glow;
uniform mat3 colour_filter;

out vec4 result;

const float GLOW_STRENGTH = 0.3;

void main() {
    vec3 colour = texture(lit, place).rgb;
    // Only what is darker than the glow takes it, so bright things keep their own colour and detail.
    colour += max(texture(glow, place).rgb - colour * 0.5, 0.0) * (1.0 - colour) * GLOW_STRENGTH;
    result = vec4(colour_filter * colour, 1.0);
}
