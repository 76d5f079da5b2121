// Put ahead of every vertex shader. Light is worked out for each vertex, and in the colours that the screen
// shows rather than linear ones, because on a software renderer pixels are the cost.

uniform mat4 viewProjection;
uniform vec3 keyLight;
uniform vec3 fillLight;
uniform vec3 mood; // Of weather and coloured light. What glows by itself escapes it.

// From the upper left, a little in front. diorama.cpp and baked_light.cpp cast shadows to match.
const vec3 towardKey = normalize(vec3(-0.5, 0.8, 0.42));

vec3 lightOn(vec3 normal) {
    float key = max(dot(normal, towardKey) * 0.85 + 0.15, 0.0);
    float sky = 0.86 + 0.14 * normal.y;
    return keyLight * key + fillLight * sky;
}

#ifdef HIGH
uniform mat4 sunProjection;

out vec4 shadowPoint; // Where it is in the shadow map, and how much a shadow there would darken it.
out float glowing;
#endif

// For finishing.glsl.
void prepareFinish(vec3 place, vec3 normal, float glow) {
#ifdef HIGH
    // Lifted off the surface by two texels, or it would shadow itself. 2048 is Schemes::shadowMapSide.
    float texel = 2.0 / 2048.0 / length(vec3(sunProjection[0].x, sunProjection[1].x, sunProjection[2].x));
    vec3 seen = (sunProjection * vec4(place + (normal * 2.0 + towardKey) * texel, 1.0)).xyz;
    float exposure = smoothstep(0.05, 0.6, dot(normal, towardKey));
    shadowPoint = vec4(seen * vec3(0.5, -0.5, 0.5) + 0.5, exposure * (1.0 - glow));
    glowing = glow;
#endif
}

// The walls' shadows are baked into the ground, for use where none are cast.
vec3 bakedShadow(float sunshine) {
#ifdef HIGH
    return vec3(1.0);
#else
    return mix(vec3(0.70, 0.74, 0.84), vec3(1.0), sunshine);
#endif
}
