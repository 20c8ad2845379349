// Debian's Qt is built without ThreadSanitizer, which therefore cannot see the locks in its thread pool and its event
// queue. These stand in for the calls of Qt 6.4 that hand work over, and tell it of the order that Qt keeps.

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <cstdarg>

namespace {

template <typename Function>
Function* original(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class OrderedWork : public QRunnable {
public:
    OrderedWork(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work))
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_work, nullptr)();
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

class Deliveries : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall)
            __tsan_acquire(receiver);
        return false;
    }
};

void watchDeliveries()
{
    qApp->installEventFilter(new Deliveries(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchDeliveries)

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    start(new OrderedWork(this, std::move(functionToRun)), priority);
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    __tsan_release(object);
    return original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, ret);
}

/// QThreadPool's destructor, which waits for the work.
extern "C" void _ZN11QThreadPoolD1Ev(QThreadPool* pool)
{
    original<void(QThreadPool*)>(__func__)(pool);
    __tsan_acquire(pool);
}

/// The sanitizer takes QProcess's clone(), which shares its memory, for a fork, and aborts. This goes past it.
extern "C" int __clone(int (*child)(void*), void* stack, int flags, void* argument, ...);
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" int clone(int (*child)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    return __clone(child, stack, flags, argument, descriptor, nullptr, nullptr);
}
