#include "inspector/ability_form.h"

#include "inspector/effect_fields.h"
#include "inspector/sentence_help.h"
#include "model/ability_kinds.h"

namespace hexwright {
namespace {

struct AbilityList {
    std::vector<Ability> abilities;
};

/// The place of one sentence: that of an ability, or the end of the list for one whose ability has gone.
struct SentenceSlot {
    Document* document;
    UnreadSentences* unread;
    AbilityOwner owner;
    std::shared_ptr<const Glossary> glossary;
    std::string stored;
    std::optional<std::ptrdiff_t> index;

    /// Takes back what was typed if that is nothing.
    void enter(const std::string& typed) const
    {
        if (typed.empty() || (index && typed == stored) || apply(typed))
            (*unread)[owner].erase(stored);
        else
            (*unread)[owner][stored] = typed;
    }

    [[nodiscard]] bool apply(const std::string& typed) const
    {
        std::vector<Ability> read;
        try {
            read = readAbilities(typed, *glossary);
        } catch (const Error&) {
            return false; // its field says why
        }
        const auto replace = [&](std::vector<Ability>& abilities) {
            auto place = abilities.begin() + index.value_or(std::ssize(abilities));
            if (index) {
                read = withUnknownKeysOf({place, place + 1}, std::move(read));
                place = abilities.erase(place);
            }
            abilities.insert(place, read.begin(), read.end());
        };
        return !read.empty() && document->apply(changeAbilities(owner, Message::tr("Rewrite an ability"), replace));
    }

    /// `translation` is that of the stored sentence.
    [[nodiscard]] Field field(const QString& key, const QString& translation) const
    {
        const std::map<std::string, std::string>& typed = (*unread)[owner];
        const auto kept = typed.find(stored);
        Field field =
            textField(key, Message::tr("The ability in a sentence"), kept == typed.end() ? stored : kept->second,
                      [slot = *this](const std::string& text) { slot.enter(text); });
        field.control = Field::Control::Sentence;
        field.assist = [words = glossary](const QString& text, int cursor) {
            return helpWithSentence(text, cursor, *words);
        };
        field.marked = kept != typed.end();
        if (field.marked)
            field.preview = translated(Message::tr("Not applied: %1").arg(whyNot(kept->second)));
        else if (translation != qstring(stored))
            field.preview = translation;
        return field;
    }

    [[nodiscard]] Message whyNot(const std::string& typed) const
    {
        try {
            readAbilities(typed, *glossary);
        } catch (const Error& error) {
            return error.diagnostic().cause;
        }
        return Message::tr("change it and press Enter");
    }
};

} // namespace

void addAbilityList(Fields& fields, const QString& prefix, const AbilityOwner& owner,
                    const std::vector<Ability>& abilities, const NameChoices& names, AbilityDesk& desk)
{
    Document& document = names.document();
    const AbilityList held{abilities};
    const auto commit = [&document, owner](const Message& title, const Binder<AbilityList>::Change& change) {
        document.apply(changeAbilities(owner, title, [&](std::vector<Ability>& edited) {
            AbilityList list{std::move(edited)};
            change(list);
            edited = std::move(list.abilities);
        }));
    };
    const Binder<AbilityList> list(fields, held, commit, prefix);
    std::map<std::string, std::string> homeless = desk.unread[owner];
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const Binder<Ability> ability = list.element("abilities", &AbilityList::abilities, index);
        const Message label = ability->name.empty() ? specOf(ability->on).title : Message::verbatim(ability->name);
        Field& heading = list.add(itemField(ability.key("heading"), label));
        heading.remove = list.removing(label, &AbilityList::abilities, index);
        heading.raise = list.raising(label, &AbilityList::abilities, index);
        const Message words = sentenceOf(*ability, *names.glossary());
        const SentenceSlot slot{&document, &desk.unread, owner, names.glossary(), words.english(), index};
        list.add(slot.field(ability.key("sentence"), translated(words)));
        homeless.erase(slot.stored);
        addAbilityParts(ability, names);
    }
    for (int number = 0; const auto& [stored, typed] : homeless) {
        const SentenceSlot slot{&document, &desk.unread, owner, names.glossary(), stored};
        list.add(slot.field(list.key("unread.%1").arg(number++), {}));
    }
    const QString next = list.key("abilities.%1.sentence").arg(abilities.size());
    list.add(buttonField(list.key("addAbility"), Message::tr("Add an ability…"),
                         [&desk, owner, next] { desk.openLibrary(owner, next); }));
}

} // namespace hexwright
