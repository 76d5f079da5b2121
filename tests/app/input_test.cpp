#include "app/input/bindings.hpp"
#include "app/input/input.hpp"
#include "base/grid.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <set>

namespace tumblewick {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

// What each layout prints on the keys where an English keyboard has A to Z.
constexpr std::u32string_view english = U"abcdefghijklmnopqrstuvwxyz";
constexpr std::u32string_view german = U"abcdefghijklmnopqrstuvwxzy";
constexpr std::u32string_view french = U"qbcdefghijkl,noparstuvzxyw";
constexpr std::u32string_view colemak = U"abcsftdhuneimky;qprglvwxjz";
constexpr std::u32string_view russian = U"фисвуапршолдьтщзйкыегмцчня";

std::optional<Control> controlAt(std::u32string_view layout, char englishLetter) {
    const int offset = englishLetter - 'a';
    return Bindings().controlOfKey(static_cast<SDL_Scancode>(SDL_SCANCODE_A + offset),
                                   static_cast<SDL_Keycode>(layout[offset]));
}

std::string nameUnder(std::u32string_view layout, Control control) {
    return Bindings().keyName(control, [&](SDL_Keycode key) {
        const std::size_t offset = layout.find(static_cast<char32_t>(key));
        return offset == std::u32string_view::npos ? SDL_SCANCODE_UNKNOWN
                                                   : static_cast<SDL_Scancode>(SDL_SCANCODE_A + offset);
    });
}

TEST(Keys, WasdFollowsThePositionInEveryLayout) {
    for (const std::u32string_view layout : {english, german, french, colemak, russian}) {
        EXPECT_EQ(controlAt(layout, 'w'), Control::Up);
        EXPECT_EQ(controlAt(layout, 'a'), Control::Left);
        EXPECT_EQ(controlAt(layout, 's'), Control::Down);
        EXPECT_EQ(controlAt(layout, 'd'), Control::Right);
    }
}

TEST(Keys, ShortcutsFollowTheLetter) {
    EXPECT_EQ(controlAt(english, 'z'), Control::Undo);
    EXPECT_EQ(controlAt(english, 'u'), Control::Undo);
    EXPECT_EQ(controlAt(english, 'r'), Control::Restart);
    EXPECT_EQ(controlAt(german, 'y'), Control::Undo);
    EXPECT_EQ(controlAt(german, 'z'), Control::Redo);
    EXPECT_EQ(controlAt(french, 'z'), std::nullopt);
    EXPECT_EQ(controlAt(russian, 'z'), Control::Undo);
}

TEST(Keys, HintsNameAKeyThatWorksWhereTheLetterIsTaken) {
    EXPECT_EQ(nameUnder(german, Control::Undo), "Z");
    EXPECT_EQ(nameUnder(french, Control::Undo), "U");
    EXPECT_EQ(nameUnder(french, Control::Rewind), "X");
    EXPECT_EQ(nameUnder(colemak, Control::Restart), "F5");
}

TEST(Keys, EveryControlKeepsAKeyOfItsOwnInEveryLayout) {
    for (const std::u32string_view layout : {english, german, french, colemak, russian}) {
        std::set<std::string> keys;
        for (const std::string& control : controlNames.list()) {
            const std::string key = nameUnder(layout, *controlNames.find(control));
            EXPECT_NE(key, "") << control;
            EXPECT_TRUE(keys.insert(key).second) << control << " shares " << key;
        }
    }
}

TEST(Keys, RebindingLeavesNoControlWithoutAKey) {
    Bindings bindings;
    ASSERT_TRUE(bindings.bindKey(Control::Hint, SDL_SCANCODE_T, SDLK_t));
    EXPECT_EQ(bindings.controlOfKey(SDL_SCANCODE_T, SDLK_t), Control::Hint);
    EXPECT_EQ(bindings.controlOfKey(SDL_SCANCODE_H, SDLK_h), Control::Overhead);
    EXPECT_FALSE(bindings.bindKey(Control::Undo, SDL_SCANCODE_RETURN, SDLK_RETURN));
    ASSERT_TRUE(bindings.bindKey(Control::Up, SDL_SCANCODE_I, SDLK_i));
    EXPECT_EQ(bindings.controlOfKey(SDL_SCANCODE_UP, SDLK_UP), Control::Up);
    EXPECT_EQ(bindings.controlOfKey(SDL_SCANCODE_W, SDLK_w), std::nullopt);
}

/// SDL's virtual joystick, which goes through the same code as a real one.
class Gamepad : public testing::Test {
protected:
    void SetUp() override {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        ASSERT_EQ(SDL_Init(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
        m_device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                             SDL_CONTROLLER_BUTTON_MAX, 0);
        m_joystick = SDL_JoystickOpen(m_device);
        ASSERT_NE(m_joystick, nullptr) << SDL_GetError();
        poll();
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }

    void TearDown() override { SDL_Quit(); }

    /// Such as "+LB" for a press of the control that is on LB.
    std::vector<std::string> poll(float seconds = 0) {
        std::vector<std::string> events;
        for (const InputEvent& event : m_input.poll(seconds)) {
            const std::string name = isDirection(event.control)
                                         ? std::string(nameOf(static_cast<Direction>(event.control)))
                                         : m_bindings.buttonName(event.control);
            const bool isOfControl = event.kind <= InputEvent::Kind::Release;
            events.push_back(isOfControl
                                 ? std::string_view("+*-").at(static_cast<std::size_t>(event.kind)) + name
                                 : "other");
            m_lastControl = event.control;
        }
        return events;
    }

    std::vector<std::string> push(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(m_joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
        return poll();
    }

    std::vector<std::string> tilt(SDL_GameControllerAxis axis, float travel) {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
        return poll();
    }

    void unplug() const { SDL_JoystickDetachVirtual(m_device); }

    Bindings m_bindings;
    InputDevices m_input{m_bindings};
    Control m_lastControl = Control::Wait;

private:
    int m_device = 0;
    SDL_Joystick* m_joystick = nullptr;
};

TEST_F(Gamepad, TheLeftShoulderUndoesAndTheLeftTriggerRestarts) {
    EXPECT_THAT(push(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true), ElementsAre("+LB"));
    EXPECT_EQ(m_lastControl, Control::Undo);
    EXPECT_THAT(push(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, false), ElementsAre("-LB"));
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0.8F), ElementsAre("+LT"));
    EXPECT_EQ(m_lastControl, Control::Restart);
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1), IsEmpty());
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1), ElementsAre("+RT"));
    EXPECT_EQ(m_lastControl, Control::Rewind);
    EXPECT_EQ(m_input.nameOf(Control::Undo), "LB");
}

TEST_F(Gamepad, TheStickSteersOneWayAtATimeAndRepeats) {
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.3F), IsEmpty());
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.7F), ElementsAre("+east"));
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.75F), IsEmpty());
    EXPECT_THAT(poll(0.5F), ElementsAre("*east"));
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_LEFTX, 0), ElementsAre("-east", "+south"));
    EXPECT_THAT(tilt(SDL_CONTROLLER_AXIS_LEFTY, 0), ElementsAre("-south"));
}

TEST_F(Gamepad, AButtonThatIsListenedForChangesPlacesWithTheOldOne) {
    m_input.listenFor(Control::Undo);
    EXPECT_THAT(push(SDL_CONTROLLER_BUTTON_X, true), ElementsAre("other"));
    EXPECT_EQ(m_bindings.buttonName(Control::Undo), "X");
    EXPECT_EQ(m_bindings.buttonName(Control::Wait), "LB");
    m_input.listenFor(Control::Undo);
    poll(6);
    EXPECT_EQ(m_input.listensFor(), std::nullopt);
}

TEST_F(Gamepad, UnpluggingItHoldsTheGame) {
    unplug();
    EXPECT_THAT(m_input.poll(0),
                testing::Contains(testing::Field(&InputEvent::kind, InputEvent::Kind::FocusLost)));
}

} // namespace
} // namespace tumblewick
