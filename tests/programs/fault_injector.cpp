// For LD_PRELOAD. It counts the calls that change a file under FAULT_FOLDER, and before the FAULT_AT-th brings about
// FAULT: "kill", "full" (from then on no write finds room) or "replace" (FAULT_SOURCE is renamed to FAULT_TARGET).

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <sys/types.h>

namespace {

std::string setting(const char* name)
{
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

template <typename Result, typename... Arguments>
Result callReal(const char* name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

/// Whether the disk is full.
bool beforeChanging(const std::filesystem::path& path)
{
    static std::atomic<int> calls = 0;
    std::error_code ignored;
    if (!std::filesystem::absolute(path, ignored).string().starts_with(setting("FAULT_FOLDER")))
        return false;
    const int call = ++calls;
    const int faultAt = std::stoi(setting("FAULT_AT"));
    if (call == faultAt) {
        std::fputs("fault injected\n", stderr);
        if (setting("FAULT") == "kill")
            std::raise(SIGKILL);
        if (setting("FAULT") == "replace")
            callReal<int>("rename", setting("FAULT_SOURCE").c_str(), setting("FAULT_TARGET").c_str());
    }
    return call >= faultAt && setting("FAULT") == "full";
}

bool beforeChanging(int descriptor)
{
    std::error_code ignored;
    const auto path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
    return path.is_absolute() && beforeChanging(path);
}

ssize_t noRoom()
{
    errno = ENOSPC;
    return -1;
}

} // namespace

// The labels give these the names of the C library's functions, without a clash with its declarations.
ssize_t faultyWrite(int file, const void* bytes, size_t count) asm("write");
ssize_t faultyWriteAt(int file, const void* bytes, size_t count, off64_t offset) asm("pwrite64");
int faultySync(int file) asm("fsync");
int faultyDataSync(int file) asm("fdatasync");
int faultyUnlink(const char* path) asm("unlink");
int faultyRename(const char* from, const char* to) asm("rename");
int faultyRenameAt(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags) asm("renameat2");
int faultyLinkAt(int fromFolder, const char* from, int toFolder, const char* to, int flags) asm("linkat");

ssize_t faultyWrite(int file, const void* bytes, size_t count)
{
    return beforeChanging(file) ? noRoom() : callReal<ssize_t>("write", file, bytes, count);
}

ssize_t faultyWriteAt(int file, const void* bytes, size_t count, off64_t offset)
{
    return beforeChanging(file) ? noRoom() : callReal<ssize_t>("pwrite64", file, bytes, count, offset);
}

int faultySync(int file)
{
    beforeChanging(file);
    return callReal<int>("fsync", file);
}

int faultyDataSync(int file)
{
    beforeChanging(file);
    return callReal<int>("fdatasync", file);
}

int faultyUnlink(const char* path)
{
    beforeChanging(path);
    return callReal<int>("unlink", path);
}

int faultyRename(const char* from, const char* to)
{
    beforeChanging(to);
    return callReal<int>("rename", from, to);
}

int faultyRenameAt(int fromFolder, const char* from, int toFolder, const char* to, unsigned flags)
{
    beforeChanging(to);
    return callReal<int>("renameat2", fromFolder, from, toFolder, to, flags);
}

int faultyLinkAt(int fromFolder, const char* from, int toFolder, const char* to, int flags)
{
    beforeChanging(to);
    return callReal<int>("linkat", fromFolder, from, toFolder, to, flags);
}
