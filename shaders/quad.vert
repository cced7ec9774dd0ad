// One instance a quad: the fields of Quad in src/platform/render/scene.h. The game puts the #version line in front.
layout(location = 0) in vec4 in_place; // centre, half size
layout(location = 1) in vec2 in_axis;
layout(location = 2) in vec4 in_clip;
layout(location = 3) in vec4 in_detail;
layout(location = 4) in vec2 in_image_size;
layout(location = 5) in vec4 in_colour;
layout(location = 6) in vec4 in_second;
layout(location = 7) in vec4 in_border;
layout(location = 8) in vec2 in_mode; // kind, additive

uniform vec2 screen_size;

out vec2 pixel; // on the screen
out vec2 local; // from the quad's centre, along its sides
flat out vec2 half_size;
flat out vec4 detail;
flat out vec2 image_size;
flat out vec4 colour;
flat out vec4 second;
flat out vec4 border;
flat out ivec2 mode;

void main() {
    // The clip is already cut down to the quad's bounds, so covering just that is all the clipping there is to do.
    pixel = in_clip.xy + in_clip.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 offset = pixel - in_place.xy;
    local = vec2(dot(offset, in_axis), dot(offset, vec2(-in_axis.y, in_axis.x)));
    half_size = in_place.zw;
    detail = in_detail;
    image_size = in_image_size;
    colour = vec4(in_colour.rgb * in_colour.a, in_colour.a);
    second = in_second;
    border = vec4(in_border.rgb * in_border.a, in_border.a);
    mode = ivec2(in_mode);
    gl_Position = vec4((pixel / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
