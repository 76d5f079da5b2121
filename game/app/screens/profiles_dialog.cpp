#include "app/screens/profiles_dialog.hpp"

#include "app/ui/text_entry.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/core.h>

namespace tumblewick {
namespace {

constexpr std::size_t mostProfiles = 10;

class ProfilesDialog : public Dialog {
public:
    explicit ProfilesDialog(Shell& shell) : Dialog(shell.mixer(), "Players"), m_shell(shell) { refresh(); }

    void draw(Canvas& canvas) override {
        constexpr float pitch = 66;
        const std::size_t rows = (m_list.size() + 1) / 2;
        const Rect panel = drawBackground(canvas, 780, 210 + (pitch * static_cast<float>(rows)));
        canvas.text("Who is playing?", {panel.centre().x, panel.y + 52},
                    {TextSize::Heading, tones::gold, Align::Centre});
        for (std::size_t item = 0; item < m_list.size(); ++item) {
            const std::size_t row = item / 2;
            const float left = m_list.size() == 1 ? panel.centre().x - 173
                                                  : panel.x + 36 + (361 * static_cast<float>(item % 2));
            drawProfile(canvas, item, {left, panel.y + 96 + (pitch * static_cast<float>(row)), 347, 52});
        }
        menu().drawRow(canvas, {panel.x + 36, panel.bottom() - 88, panel.width - 72, 52}, m_list.size());
    }

private:
    void drawProfile(Canvas& canvas, std::size_t item, const Rect& face) {
        const Profiles::Summary& profile = m_list[item];
        const float middle = face.centre().y;
        menu().place(canvas, item, face);
        const Tone ink = drawFace(canvas, face, 16, menu().glowOf(item));
        const bool isCurrent = profile.number == m_shell.profileNumber();
        canvas.icon(isCurrent ? "check" : "person", {face.x + 28, middle}, isCurrent ? 34 : 24,
                    isCurrent ? Tone() : ink);
        canvas.text(profile.name, {face.x + 52, middle}, {TextSize::Body, ink}, face.width - 166);
        canvas.text(fmt::format("{} solved", profile.solved), {face.right() - 14, middle},
                    {TextSize::Small, ink.faded(0.8F), Align::Right});
    }

    void refresh() {
        m_list = m_shell.profiles().list(m_shell.profileNumber());
        m_list.resize(std::min(m_list.size(), mostProfiles));
        std::vector<MenuItem> items;
        std::size_t focus = 0;
        for (const Profiles::Summary& profile : m_list) {
            focus = profile.number == m_shell.profileNumber() ? items.size() : focus;
            items.push_back({"", profile.name, [this, number = profile.number] {
                                 m_shell.useProfile(number);
                                 refresh();
                             }});
        }
        items.push_back({"person", "New", [this] { askForName("", true); }, m_list.size() == mostProfiles});
        items.push_back({"pencil", "Rename", [this] {
                             askForName(m_shell.profile().name(), false);
                         }});
        items.push_back({"", "Remove", [this] {
                             askToRemove();
                         }});
        items.push_back(closingItem("Done"));
        menu().setItems(std::move(items), focus);
    }

    void askForName(const std::string& start, bool isForNew) {
        const auto take = [this, isForNew](const std::string& name) {
            if (isForNew) {
                // This saves the present one, which would drop off the list if it had saved nothing.
                m_shell.profile().rename(m_shell.profile().name());
                m_shell.useProfile(m_shell.profiles().unusedNumber(m_shell.profileNumber()));
            }
            m_shell.profile().rename(name);
            refresh();
        };
        m_shell.open(makeTextEntry(m_shell.mixer(), m_shell.input(),
                                   {.prompt = "Name", .text = start, .onDone = take}));
    }

    void askToRemove() {
        const std::string name = m_shell.playerName();
        const std::string question =
            fmt::format("Remove {} and all their progress?\nTheir folder is renamed, not erased.", name);
        m_shell.open(makeNotice(m_shell.mixer(), question, MenuItem{"", "Remove", [this] {
                                                                        remove();
                                                                    }}));
    }

    void remove() {
        const int number = m_shell.profileNumber();
        if (!m_shell.profiles().remove(number)) {
            m_shell.notify("That player's folder could not be moved.\n" +
                           m_shell.profile().folder().string());
            return;
        }
        std::erase_if(m_list, [&](const Profiles::Summary& profile) { return profile.number == number; });
        m_shell.useProfile(m_list.empty() ? 1 : m_list.front().number);
        refresh();
    }

    Shell& m_shell;
    std::vector<Profiles::Summary> m_list;
};

} // namespace

void openProfiles(Shell& shell) {
    shell.open(std::make_unique<ProfilesDialog>(shell));
}

} // namespace tumblewick
