#include "tasks/latest_task.h"

#include <QtTest>

using namespace seabattle;

class TestTasks : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheLatestIsDelivered() {
        LatestTask task;
        std::vector<int> delivered;
        for (int request = 0; request < 30; ++request)
            task.run([request](const std::stop_token&) { return request; },
                     [&](int result) { delivered.push_back(result); });
        QTRY_VERIFY(!hasWork(Lane::Long));
        QCOMPARE(delivered, std::vector{29});
    }

    void endingATaskDoesNotWaitForItsWork() {
        const auto started = std::make_shared<std::atomic<bool>>();
        const auto gate = std::make_shared<std::atomic<bool>>();
        bool delivered = false;
        {
            LatestTask task;
            task.run(
                [=](const std::stop_token&) {
                    *started = true;
                    gate->wait(false);
                    return true;
                },
                [&](bool) { delivered = true; });
            QTRY_VERIFY(*started);
        }
        QVERIFY(hasWork(Lane::Long));
        *gate = true;
        gate->notify_all();
        QTRY_VERIFY(!hasWork(Lane::Long));
        QVERIFY(!delivered);
    }

    void theDiskWorksInOrder() {
        const auto count = std::make_shared<std::atomic<int>>();
        int inOrder = 0;
        for (int request = 0; request < 50; ++request)
            runTask(
                Lane::Disk, *this, [count] { return (*count)++; },
                [&, request](int place) { inOrder += place == request ? 1 : 0; });
        QTRY_COMPARE(inOrder, 50);
    }
};

QTEST_GUILESS_MAIN(TestTasks)
#include "test_tasks.moc"
