#pragma once

#include <chrono>

/// docs/hosting.md states each of these.
namespace hexwright::hostLimits {

constexpr std::size_t headBytes = std::size_t{16} * 1024;
constexpr std::size_t bodyBytes = std::size_t{64} * 1024;
constexpr std::size_t pathBytes = 512;

constexpr std::chrono::seconds silence{10};
constexpr std::chrono::seconds toSendRequest{10};
constexpr std::chrono::minutes toTakeReply{5};
constexpr std::chrono::seconds longPoll{25};

constexpr int connections = 2000;
constexpr int connectionsOfAddress = 200;
constexpr int connectionsOfProxy = 1800;

constexpr int openCallsOfLink = 100;
constexpr int callsInBurst = 1000;
constexpr std::chrono::milliseconds betweenCalls{2};
constexpr int guessesInBurst = 100;
constexpr std::chrono::seconds betweenGuesses{1};

constexpr int unfinishedTables = 1000;

} // namespace hexwright::hostLimits
