#pragma once

#include "tools/stamp_tool.h"

namespace hexwright {

/// Cut, copy and paste through the system's clipboard, duplicating, and keeping stamps.
class ClipActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The edit controller owns it")

public:
    ClipActions(ToolContext& context, StampTool& stamp) : m_context(context), m_stamp(stamp) {}

    Q_INVOKABLE void cut();
    Q_INVOKABLE void copy();
    // These two hand the clip to the stamp tool.
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate();

    /// Keeps the selection or, if `held`, what the stamp tool holds. Returns why not, or nothing.
    Q_INVOKABLE QString keepStamp(const QString& name, bool held);
    Q_INVOKABLE QString freeStampName() const;

private:
    /// Makes a clip of about so many cells, and hands it to the stamp tool.
    void takeUp(Work<Scenario()> clip, std::size_t cells, const Message& title);

    ToolContext& m_context;
    StampTool& m_stamp;
};

} // namespace hexwright
