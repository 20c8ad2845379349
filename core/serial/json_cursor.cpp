#include "serial/json_cursor.h"

#include <algorithm>

namespace hexwright {

void JsonCursor::passQuote()
{
    if (m_state == State::Between) {
        m_state = State::Text;
        m_textStart = m_next;
    } else if (m_state == State::Text) {
        m_state = State::Between;
        m_lastText = m_source.substr(m_textStart, m_at - m_textStart);
    }
}

void JsonCursor::passGap()
{
    std::size_t end = m_at;
    while (end < m_source.size()) {
        if (isBlank(m_source[end])) {
            ++end;
        } else if (m_source[end] != '/') {
            break;
        } else if (m_source.substr(end, 2) == "//") {
            end = std::min(m_source.find_first_of("\r\n", end), m_source.size());
        } else if (const std::size_t close = m_source.find("*/", end + 2);
                   m_source.substr(end, 2) == "/*" && close != std::string_view::npos) {
            end = close + 2;
        } else {
            m_state = State::OpenComment; // the parser says what is wrong with it
            break;
        }
    }
    if (end > m_at) {
        m_letter = ' ';
        m_next = end;
    }
}

} // namespace hexwright
