// Put ahead of every vertex shader. Light is worked out for each vertex, and in the colours that the screen
// shows rather than linear ones, because on a software renderer pixels are the cost.

uniform mat4 viewProjection;
uniform vec3 keyLight;
uniform vec3 fillLight;
uniform vec3 mood; // Of weather and coloured light. What glows by itself escapes it.

// From the upper left, a little in front. landscape.cpp casts the walls' shadows to match.
const vec3 towardKey = normalize(vec3(-0.5, 0.8, 0.42));

vec3 lightOn(vec3 normal) {
    float key = max(dot(normal, towardKey) * 0.85 + 0.15, 0.0);
    float sky = 0.86 + 0.14 * normal.y;
    return (keyLight * key + fillLight * sky) * mood;
}
