#include "import/sokoban_notes.hpp"

// Files put a level's title before its board or after it, and never say which. What stands next to a board
// belongs to it; for the rest, the habit of the whole file decides.
namespace tumblewick {
namespace {

bool has(const Paragraph& paragraph, NoteKind kind) {
    return std::ranges::find(paragraph.notes, kind, &Note::kind) != paragraph.notes.end();
}

bool hasCredits(const Paragraph& paragraph) {
    return has(paragraph, NoteKind::Title) || has(paragraph, NoteKind::Author);
}

bool hasPlainText(const Paragraph& paragraph) {
    return has(paragraph, NoteKind::Plain);
}

/// Such as "12", "#12", "Level 12" or "12 'The Dungeon'".
bool isNumbered(std::string_view text) {
    const std::vector<std::string> words = listItems(text.substr(0, 40), ' ');
    const auto isNumber = [](const std::string& word) {
        return isDigit(word.front()) || word.front() == '#';
    };
    return (!words.empty() && isNumber(words[0])) || (words.size() == 2 && isNumber(words[1]));
}

/// The line of a paragraph that is most like a title.
const Note* plainTitleIn(const Paragraph& paragraph, bool preferLast) {
    const Note* title = nullptr;
    for (const Note& note : paragraph.notes) {
        if (note.kind != NoteKind::Plain) {
            continue;
        }
        const bool isBetter = title == nullptr || (isNumbered(note.text) && !isNumbered(title->text));
        if (isBetter || (preferLast && !note.text.starts_with('\'') &&
                         isNumbered(note.text) == isNumbered(title->text))) {
            title = &note;
        }
    }
    return title;
}

int likenessToTitle(const Paragraph& paragraph) {
    const Note* title = plainTitleIn(paragraph, false);
    if (title == nullptr) {
        return 0;
    }
    return isNumbered(title->text) ? 2 : 1;
}

struct Habit {
    bool creditsFollow = false; ///< "Title:" and "Author:" come after the board.
    bool titlesFollow = false;  ///< So do titles that have no key.
};

Habit habitOf(const std::vector<Gap>& gaps) {
    const Gap& tail = gaps.back();
    int votesForFollowing = 0;
    for (const Gap& gap : std::span(gaps).subspan(1, gaps.size() - 2)) {
        const bool above = !gap.empty() && gap.front().touchesBoardAbove && hasPlainText(gap.front());
        const bool below =
            !gap.empty() && hasPlainText(gap.back()) && (gap.size() > 1 || gap.back().touchesBoardBelow);
        votesForFollowing += (above ? 1 : 0) - (below ? 1 : 0);
    }
    // A title after the last board, or before the first, can only be that board's.
    const Gap& head = gaps.front();
    votesForFollowing += tail.empty() ? 0 : likenessToTitle(tail.front());
    votesForFollowing -= head.empty() ? 0 : likenessToTitle(head.back());
    return {std::ranges::any_of(tail, hasCredits), votesForFollowing > 0};
}

/// The notes that belong to one puzzle, or to the collection.
struct Share {
    std::vector<const Note*> notes;
    const Note* plainTitle = nullptr;

    void add(const Paragraph& paragraph) {
        for (const Note& note : paragraph.notes) {
            notes.push_back(&note);
        }
    }
};

/// Splits the text between two boards.
void divide(const Gap& gap, const Habit& habit, Share& above, Share& below) {
    for (const Paragraph& paragraph : gap) {
        const bool isFirst = &paragraph == &gap.front();
        const bool isLast = &paragraph == &gap.back();
        const bool onlyAbove = paragraph.touchesBoardAbove && !paragraph.touchesBoardBelow;
        const bool onlyBelow = paragraph.touchesBoardBelow && !paragraph.touchesBoardAbove;
        const Note* title = plainTitleIn(paragraph, paragraph.touchesBoardAbove && !habit.titlesFollow);
        if (habit.titlesFollow && isFirst) {
            above.plainTitle = title;
        }
        const bool titleIsBelow =
            !habit.titlesFollow && title != nullptr && !onlyAbove && (isLast || isNumbered(title->text));
        if (titleIsBelow && (below.plainTitle == nullptr || isNumbered(title->text))) {
            below.plainTitle = title;
        }
        const bool creditsAreBelow =
            onlyBelow || (!onlyAbove && !habit.creditsFollow && hasCredits(paragraph));
        bool pastTitle = false;
        for (const Note& note : paragraph.notes) {
            pastTitle = pastTitle || (titleIsBelow && &note == title);
            const bool isBelow =
                creditsAreBelow || pastTitle || (!below.notes.empty() && !habit.creditsFollow);
            (isBelow && note.kind != NoteKind::Solution ? below : above).notes.push_back(&note);
        }
    }
}

/// Splits the text ahead of the first board. It has a title only if the puzzles after it have theirs ahead
/// too.
void divideHead(const Gap& head, const Habit& habit, const Share* second, Share& collection, Share& first) {
    const auto isCredit = [](const Note* note) {
        return note->kind == NoteKind::Title || note->kind == NoteKind::Author;
    };
    const bool wantsTitle = !habit.titlesFollow && (second == nullptr || second->plainTitle != nullptr);
    const bool wantsCredits =
        !habit.creditsFollow && (second == nullptr || std::ranges::any_of(second->notes, isCredit));

    for (std::size_t number = 0; wantsTitle && number < head.size(); ++number) {
        const Note* title = plainTitleIn(head[number], number == 0);
        const bool isLastResort = number + 1 == head.size() && first.plainTitle == nullptr;
        if (title != nullptr && (isNumbered(title->text) || isLastResort)) {
            first.plainTitle = title;
        }
    }
    const Note* start = first.plainTitle;
    if (start == nullptr && wantsCredits && !head.empty() && hasCredits(head.back())) {
        const std::vector<Note>& notes = head.back().notes;
        const auto lastTitle = std::ranges::find(notes.rbegin(), notes.rend(), NoteKind::Title, &Note::kind);
        const bool hasTwoTitles = std::ranges::count(notes, NoteKind::Title, &Note::kind) > 1;
        start = hasTwoTitles ? &*lastTitle : notes.data();
    }
    std::vector<const Note*> firstNotes;
    for (const Paragraph& paragraph : head) {
        for (const Note& note : paragraph.notes) {
            (&note == start || !firstNotes.empty() ? firstNotes : collection.notes).push_back(&note);
        }
    }
    first.notes.insert(first.notes.begin(), firstNotes.begin(), firstNotes.end());
}

struct Credits {
    std::string title;
    std::string author;
    std::string setTitle;
    std::vector<std::string> solutions;
    std::string notes;
};

Credits creditsOf(const Share& share) {
    Credits credits;
    std::string plainTitle;
    std::vector<std::string> remarks;
    const Note* previous = nullptr;
    for (const Note* note : share.notes) {
        const bool isQuotedName =
            previous != nullptr && previous == share.plainTitle && note->text.starts_with('\'');
        if (note == share.plainTitle) {
            plainTitle = note->text;
        } else if (isQuotedName) {
            plainTitle += " " + note->text;
        } else if (note->kind == NoteKind::Title && credits.title.empty()) {
            credits.title = note->text;
        } else if (note->kind == NoteKind::Author && credits.author.empty()) {
            credits.author = note->text;
        } else if (note->kind == NoteKind::SetTitle) {
            credits.setTitle = note->text;
        } else if (note->kind == NoteKind::Solution) {
            credits.solutions.push_back(note->text);
        } else {
            remarks.push_back(note->text);
        }
        previous = note;
    }
    if (credits.title.empty()) {
        credits.title = plainTitle;
    } else if (!plainTitle.empty() && plainTitle != credits.title) {
        remarks.insert(remarks.begin(), plainTitle);
    }
    credits.notes = trimmed(joined(remarks, "\n"));
    return credits;
}

/// A collection with no "Title:" is named by its first line, up to any bracket, if that is short.
std::string titleFromNotes(const Share& share) {
    constexpr std::size_t longest = 48;
    if (share.notes.empty() || share.notes.front()->kind != NoteKind::Plain) {
        return {};
    }
    const std::string_view line = share.notes.front()->text;
    const std::string_view title = trimmed(line.substr(0, line.find('(')));
    return title.size() <= longest ? std::string(title) : "";
}

} // namespace

void assignNotes(const std::vector<Gap>& gaps, SokobanCollection& collection) {
    const std::size_t count = collection.puzzles.size();
    const Habit habit = habitOf(gaps);
    std::vector<Share> shares(count);
    for (std::size_t number = 1; number < count; ++number) {
        divide(gaps[number], habit, shares[number - 1], shares[number]);
    }
    for (const Paragraph& paragraph : gaps.back()) {
        shares.back().add(paragraph);
    }
    if (habit.titlesFollow && !gaps.back().empty()) {
        shares.back().plainTitle = plainTitleIn(gaps.back().front(), false);
    }
    Share whole;
    divideHead(gaps.front(), habit, count > 1 ? &shares[1] : nullptr, whole, shares.front());

    const Credits head = creditsOf(whole);
    collection.title = head.setTitle.empty() ? head.title : head.setTitle;
    collection.author = head.author;
    collection.notes = head.notes;
    for (std::size_t number = 0; number < count; ++number) {
        Credits credits = creditsOf(shares[number]);
        SokobanPuzzle& puzzle = collection.puzzles[number];
        puzzle.title = std::move(credits.title);
        puzzle.author = std::move(credits.author);
        puzzle.notes = std::move(credits.notes);
        puzzle.solutions = std::move(credits.solutions);
        if (collection.title.empty()) {
            collection.title = credits.setTitle;
        }
    }
    if (collection.title.empty()) {
        collection.title = titleFromNotes(whole);
    }
}

} // namespace tumblewick
