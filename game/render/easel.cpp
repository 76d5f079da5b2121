#include "render/easel.hpp"

#include "level/card_table.hpp"
#include "render/space.hpp"

#include <pango/pangocairo.h>

#include <cstring>

namespace tumblewick {
namespace {

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void traceRounded(cairo_t* pen, const Rect& area, float rounding) {
    const float radius = std::clamp(std::min(area.width, area.height) / 2, 0.0F, std::max(rounding, 0.0F));
    const Rect core = area.inset(radius);
    cairo_new_path(pen);
    cairo_arc(pen, core.x + core.width, core.y + core.height, radius, 0, pi / 2);
    cairo_arc(pen, core.x, core.y + core.height, radius, pi / 2, pi);
    cairo_arc(pen, core.x, core.y, radius, pi, 1.5F * pi);
    cairo_arc(pen, core.x + core.width, core.y, radius, 1.5F * pi, 2 * pi);
    cairo_close_path(pen);
}

void dipInto(cairo_t* pen, const Rect& area, const Fade& fade) {
    cairo_pattern_t* pattern = cairo_pattern_create_linear(0, area.y, 0, area.y + area.height);
    for (const auto& [along, rgb] : {std::pair(0.0, fade.top), std::pair(1.0, fade.bottom)}) {
        const Vector3 color = colorOf(rgb);
        cairo_pattern_add_color_stop_rgba(pattern, along, color.x, color.y, color.z, fade.opacity);
    }
    cairo_set_source(pen, pattern);
    cairo_pattern_destroy(pattern);
}

void setLetterSize(PangoLayout* layout, const std::string& family, float size) {
    PangoFontDescription* font = pango_font_description_new();
    pango_font_description_set_family(font, (family.empty() ? "Comfortaa" : family + ",Comfortaa").c_str());
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

/// The largest size at which no word is broken and nothing is cut. Past the smallest, both may be.
float fitText(PangoLayout* layout, const Rect& area, const Lettering& lettering) {
    constexpr int mostShrinks = 12;
    const int width = pango_units_from_double(area.width);
    const int height = pango_units_from_double(area.height);
    pango_layout_set_width(layout, lettering.isOneLine ? -1 : width);
    float size = lettering.size;
    for (int shrinks = 0; shrinks < mostShrinks; ++shrinks) {
        setLetterSize(layout, lettering.font, size);
        PangoRectangle taken;
        pango_layout_get_extents(layout, nullptr, &taken);
        if (taken.width <= width && (lettering.isOneLine || taken.height <= height)) {
            break;
        }
        size *= 0.94F;
    }
    constexpr int oneLine = -1;
    pango_layout_set_width(layout, width);
    pango_layout_set_height(layout, lettering.isOneLine ? oneLine : height);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return size;
}

} // namespace

struct Easel::Parts {
    PixelSize size;
    CairoSurface surface{cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.width, size.height),
                         cairo_surface_destroy};
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen{cairo_create(surface.get()), cairo_destroy};
};

Easel::Easel(PixelSize size) : m_parts(new Parts{size}) {
    cairo_set_line_join(m_parts->pen.get(), CAIRO_LINE_JOIN_ROUND);
}

Easel::~Easel() = default;

Rect Easel::whole() const {
    return {0, 0, static_cast<float>(m_parts->size.width), static_cast<float>(m_parts->size.height)};
}

void Easel::fill(const Rect& area, float rounding, const Fade& fade) {
    cairo_t* pen = m_parts->pen.get();
    traceRounded(pen, area, rounding);
    dipInto(pen, area, fade);
    cairo_fill(pen);
}

void Easel::outline(const Rect& area, float rounding, float width, const Fade& fade) {
    cairo_t* pen = m_parts->pen.get();
    traceRounded(pen, area, rounding);
    dipInto(pen, area, fade);
    cairo_set_line_width(pen, width);
    cairo_stroke(pen);
}

void Easel::polygon(const Rect& area, const std::vector<Spot>& corners, const Fade& fade, float edge) {
    cairo_t* pen = m_parts->pen.get();
    const Rect core = area.inset(2 * edge);
    cairo_new_path(pen);
    for (const Spot corner : corners) {
        cairo_line_to(pen, core.x + (corner.x * core.width), core.y + (corner.y * core.height));
    }
    cairo_close_path(pen);
    dipInto(pen, area, {darkEdge});
    cairo_set_line_width(pen, 4 * edge);
    cairo_stroke_preserve(pen);
    dipInto(pen, area, fade);
    cairo_set_line_width(pen, 2 * edge);
    cairo_stroke_preserve(pen);
    cairo_fill(pen);
}

void Easel::text(const Rect& area, const std::string& text, const Lettering& lettering) {
    cairo_t* pen = m_parts->pen.get();
    const std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout(pango_cairo_create_layout(pen),
                                                                         g_object_unref);
    pango_layout_set_text(layout.get(), text.c_str(), -1);
    pango_layout_set_alignment(layout.get(), PANGO_ALIGN_CENTER);
    pango_layout_set_single_paragraph_mode(layout.get(), static_cast<gboolean>(lettering.isOneLine));
    const float size = fitText(layout.get(), area, lettering);
    int height = 0;
    pango_layout_get_pixel_size(layout.get(), nullptr, &height);
    cairo_new_path(pen);
    // Comfortaa sits a little high in its line.
    cairo_move_to(pen, area.x, area.centre().y - (static_cast<float>(height) / 2) + (size * 0.06F));
    pango_cairo_layout_path(pen, layout.get());
    if (lettering.outline > 0) {
        dipInto(pen, area, {darkEdge});
        cairo_set_line_width(pen, 2 * lettering.outline);
        cairo_stroke_preserve(pen);
    }
    // Even its bold is thin for a picture that is shown small.
    dipInto(pen, area, {lettering.color});
    cairo_set_line_width(pen, size * 0.03F);
    cairo_stroke_preserve(pen);
    cairo_fill(pen);
}

bool Easel::picture(const Rect& area, float rounding, const Path& file) {
    if (faultOfPicture(file) || area.width < 1 || area.height < 1) {
        return false;
    }
    const CairoSurface image(cairo_image_surface_create_from_png(file.c_str()), cairo_surface_destroy);
    if (cairo_surface_status(image.get()) != CAIRO_STATUS_SUCCESS) {
        return false;
    }
    const auto width = static_cast<float>(cairo_image_surface_get_width(image.get()));
    const auto height = static_cast<float>(cairo_image_surface_get_height(image.get()));
    const float scale = std::max(area.width / width, area.height / height);
    cairo_t* pen = m_parts->pen.get();
    cairo_save(pen);
    traceRounded(pen, area, rounding);
    cairo_translate(pen, area.centre().x, area.centre().y);
    cairo_scale(pen, scale, scale);
    cairo_set_source_surface(pen, image.get(), -width / 2, -height / 2);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    cairo_fill(pen);
    cairo_restore(pen);
    return true;
}

Pixels Easel::pixels() const {
    cairo_surface_flush(m_parts->surface.get());
    Pixels pixels = blankPixels(m_parts->size);
    const unsigned char* source = cairo_image_surface_get_data(m_parts->surface.get());
    for (std::size_t at = 0; at < pixels.bytes.size(); at += 4) {
        std::uint32_t argb = 0;
        std::memcpy(&argb, source + at, sizeof argb);
        pixels.bytes[at] = static_cast<unsigned char>(argb >> 16U);
        pixels.bytes[at + 1] = static_cast<unsigned char>(argb >> 8U);
        pixels.bytes[at + 2] = static_cast<unsigned char>(argb);
        pixels.bytes[at + 3] = static_cast<unsigned char>(argb >> 24U);
    }
    return pixels;
}

std::uint32_t blended(std::uint32_t from, std::uint32_t to, float part) {
    const Vector3 color = mix(colorOf(from), colorOf(to), part) * 255;
    const auto byte = [](float channel) {
        return static_cast<std::uint32_t>(std::lround(channel));
    };
    return (byte(color.x) << 16U) | (byte(color.y) << 8U) | byte(color.z);
}

} // namespace tumblewick
