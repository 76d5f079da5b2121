// Put ahead of every fragment shader. On the high setting, finished() adds cast shadows, and gives how much
// the pixel glows in place of its opacity.

#ifdef HIGH
uniform sampler2DShadow shadowMap;

in vec4 shadowPoint;
in float glowing;

vec4 finished(vec3 colour, float opacity) {
    float sunshine = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = vec2(tap & 1, tap >> 1) - 0.5;
        offset = (offset + 0.4 * vec2(-offset.y, offset.x)) * 2.0 / vec2(textureSize(shadowMap, 0));
        sunshine += 0.25 * texture(shadowMap, shadowPoint.xyz + vec3(offset, 0.0));
    }
    vec3 coolShadow = vec3(0.60, 0.65, 0.79);
    return vec4(colour * mix(vec3(1.0), coolShadow, (1.0 - sunshine) * shadowPoint.w), glowing);
}
#else
vec4 finished(vec3 colour, float opacity) {
    return vec4(colour, opacity);
}
#endif

