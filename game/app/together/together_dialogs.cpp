#include "app/together/together_dialogs.hpp"

#include "app/together/lobby_screen.hpp"
#include "app/ui/text_entry.hpp"
#include "app/ui/widgets.hpp"

namespace tumblewick {
namespace {

class InvitationDialog : public Dialog {
public:
    InvitationDialog(Shell& shell, Party::Role role)
        : Dialog(shell.mixer(), role == Party::Role::Host ? "Host a game" : "Join a game"), m_shell(shell),
          m_hosts(role == Party::Role::Host) {
        MenuItem code{"", "", [this] {
                          askFor("Join code", m_code);
                      }};
        if (m_hosts) {
            m_address = net::Address().text();
            m_code = net::freshJoinCode();
            code.adjust = [this](int /*way*/) {
                m_code = m_code.empty() ? net::freshJoinCode() : "";
            };
            code.choose = [adjust = code.adjust] {
                adjust(1);
            };
        }
        menu().setItems({{"", "",
                          [this] {
                              askFor("Address", m_address);
                          }},
                         code,
                         {"play", m_hosts ? "Host" : "Join",
                          [this] {
                              go();
                          }},
                         closingItem("Cancel")},
                        m_hosts ? 2 : 0);
    }

    void draw(Canvas& canvas) override {
        const Rect panel = drawBackground(canvas, 700, 384);
        const float middle = panel.centre().x;
        const Rect row{panel.x + 36, panel.y + 90, panel.width - 72, 50};
        canvas.text(name(), {middle, panel.y + 48}, {TextSize::Heading, tones::gold, Align::Centre});
        menu().drawValue(canvas, 0, row, m_hosts ? "Port" : "Host's address",
                         m_address.empty() ? "Type it in..." : m_address);
        menu().drawValue(canvas, 1, row.moved(0, 62), "Join code", m_code.empty() ? "None" : m_code);
        drawLines(canvas,
                  {m_hosts ? "Anyone who can reach this port, and has the code, can join."
                           : "The host's lobby shows both. An address is like 192.168.1.20:24817.",
                   "Traffic is not encrypted: others on the network can read it."},
                  {middle, panel.y + 234}, {TextSize::Small, tones::lilac, Align::Centre}, row.width);
        menu().drawRow(canvas, Rect::around({middle, panel.bottom() - 58}, 420, 54), 2);
    }

private:
    void askFor(const std::string& prompt, std::string& text) {
        const auto take = [&text](const std::string& typed) {
            text = trimmed(typed);
        };
        m_shell.open(makeTextEntry(m_shell.mixer(), m_shell.input(),
                                   {.prompt = prompt, .text = text, .onDone = take}));
    }

    void go() {
        const Invitation invitation{net::parseAddress(m_address), m_code};
        if (!invitation.address) {
            m_shell.notify(
                "That is not an address.\nIt is like 192.168.1.20:24817, and either half may be left out.");
            return;
        }
        m_shell.show([&shell = m_shell, invitation, hosts = m_hosts] {
            return hosts ? screenHosting(shell, invitation, nullptr) : screenJoining(shell, invitation);
        });
    }

    Shell& m_shell;
    bool m_hosts;
    std::string m_address;
    std::string m_code;
};

class TogetherDialog : public Dialog {
public:
    explicit TogetherDialog(Shell& shell) : Dialog(shell.mixer(), "Together") {
        const auto asking = [this, &shell](Party::Role role) {
            return [this, &shell, role] {
                close();
                shell.open(std::make_unique<InvitationDialog>(shell, role));
            };
        };
        const auto share = [&shell] {
            shell.show([&shell] { return screenHosting(shell, {}, nullptr); });
        };
        menu().setItems({{"keyboard", "On this screen", share},
                         {"home", "Host a game", asking(Party::Role::Host)},
                         {"next", "Join a game", asking(Party::Role::Guest)},
                         closingItem("Back")});
    }

    void draw(Canvas& canvas) override {
        const Rect panel = drawBackground(canvas, 440, 392);
        canvas.text("Play together", {panel.centre().x, panel.y + 48},
                    {TextSize::Heading, tones::gold, Align::Centre});
        menu().drawColumn(canvas, {panel.x + 48, panel.y + 92, panel.width - 96, 264});
    }
};

} // namespace

void openTogether(Shell& shell) {
    shell.open(std::make_unique<TogetherDialog>(shell));
}

} // namespace tumblewick
