// One direction of the glow's blur, of whatever is brighter than the threshold.
in vec2 place;

uniform sampler2D source;
uniform vec2 stride;
uniform float threshold;

out vec4 result;

const int REACH = 5;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = -REACH; i <= REACH; i++) {
        vec3 colour = texture(source, place + stride * float(i)).rgb;
        float brightness = max(colour.r, max(colour.g, colour.b));
        float spill = threshold > 0.0 ? smoothstep(threshold, 1.0, brightness) : 1.0;
        sum += vec4(colour * spill, 1.0) * exp(-2.5 * float(i * i) / float(REACH * REACH));
    }
    result = sum / sum.a;
}
