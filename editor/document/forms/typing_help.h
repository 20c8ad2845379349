#pragma once

#include "lists/gadget.h"

#include <QStringList>

namespace hexwright {

/// What a Sentence field makes of the text that is being typed into it. Places count as in a QString.
struct TypingHelp {
    Q_GADGET
    QML_VALUE_TYPE(typingHelp)
    Q_PROPERTY(bool isWrong READ isWrong CONSTANT)

public:
    /// Puts `words` in the place of what lies from `start` up to `end`.
    struct Replacement {
        int start = 0;
        int end = 0;
        QString words;
    };

    QString text;
    GADGET_PROPERTY(QString, reading); ///< what was understood, or why it was not
    GADGET_PROPERTY(bool, understood) = false;
    GADGET_PROPERTY(int, faultStart) = 0;
    GADGET_PROPERTY(int, faultEnd) = 0;
    GADGET_PROPERTY(QList<QString>, offers);
    QList<Replacement> replacements; ///< one for each offer

    /// Otherwise it is understood, or only unfinished.
    [[nodiscard]] bool isWrong() const { return faultEnd > faultStart; }

    Q_INVOKABLE QString textAfter(int offer) const
    {
        const Replacement taken = replacements.value(offer);
        return text.left(taken.start) + taken.words + text.mid(taken.end);
    }

    Q_INVOKABLE int cursorAfter(int offer) const
    {
        const Replacement taken = replacements.value(offer);
        return taken.start + static_cast<int>(taken.words.size());
    }
};

} // namespace hexwright
