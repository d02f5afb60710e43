BEGIN TRANSACTION;
CREATE TABLE ramet_declarations (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    number BIGINT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (kind, name, digest)
);
CREATE TABLE ramet_declarers (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    worker BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (kind, name, worker)
);
CREATE TABLE ramet_ended_runs (
    key TEXT NOT NULL,
    until_seq BIGINT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    carried TEXT NOT NULL,                -- the calls of the children that were still open
    PRIMARY KEY (key, until_seq)
);
CREATE TABLE ramet_fences (worker BIGINT PRIMARY KEY, batch BIGINT NOT NULL);
INSERT INTO "ramet_fences" VALUES(1,56);
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    codec INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381',1,1,1.79831811309805703166e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381',3,1,1.79831811318870973589e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381.14',1,1,1.79831811318870973589e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381.14',3,1,1.79831811325443387036e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381',6,1,1.79831811325443387036e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381.17',1,1,1.79831811325443387036e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 4f0f4a28-25a4-41f2-8b2d-839ac2068f27 0.2932177247450497 2026-12-26T20:48:33.254434+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc11516b040656f76f381.17',3,1,1.79831811328582692145e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 4f0f4a28-25a4-41f2-8b2d-839ac2068f27 0.2932177247450497 2026-12-26T20:48:33.254434+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c',1,1,1.79831811333512401576e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c',3,1,1.79831811337772440916e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c.14',1,1,1.79831811337772440916e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c.14',3,1,1.79831811341307091708e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c',6,1,1.79831811341307091708e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c.17',1,1,1.79831811341307091708e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 72196690-5331-47d7-893f-ad0236a1e6b0 0.637115864656219 2026-12-26T20:48:33.413071+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2326c8a572397376b3c.17',3,1,1.79831811344120550159e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 72196690-5331-47d7-893f-ad0236a1e6b0 0.637115864656219 2026-12-26T20:48:33.413071+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84',1,1,1.79831811351098966593e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84',3,1,1.7983181135606646538e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84.14',1,1,1.7983181135606646538e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84.14',3,1,1.79831811361134171487e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84',6,1,1.79831811361134171487e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84.17',1,1,1.79831811361134171487e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 38efa4db-9e54-4a82-b64a-28f1707b53cc 0.6479442802981984 2026-12-26T20:48:33.611342+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84.17',3,1,1.79831811370669341094e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 38efa4db-9e54-4a82-b64a-28f1707b53cc 0.6479442802981984 2026-12-26T20:48:33.611342+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7',1,1,1.79831811377019834519e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7',3,1,1.79831811381353402139e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.14',1,1,1.79831811381353402139e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.14',3,1,1.79831811384850764274e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7',6,1,1.79831811384850764274e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.17',1,1,1.79831811384850764274e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter 7823c30c-fcdb-4620-8d22-a11d51a2dfc7 0.6979024179035734 2026-12-26T20:48:33.848508+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.17',3,1,1.79831811386618733408e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter 7823c30c-fcdb-4620-8d22-a11d51a2dfc7 0.6979024179035734 2026-12-26T20:48:33.848508+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc46e3064bef8137275ca',1,1,1.79831811390906238555e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc46e3064bef8137275ca',3,1,1.79831811395414948467e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc46e3064bef8137275ca.14',1,1,1.79831811395414948467e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc4d748e180a5b07fee36',1,1,1.79831811401401209836e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc4d748e180a5b07fee36',3,1,1.7983181140424568653e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc4d748e180a5b07fee36.14',1,1,1.7983181140424568653e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc4d748e180a5b07fee36.14',3,1,1798318114.0828,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc4d748e180a5b07fee36',6,1,1798318114.0828,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc5602a9293180c40bc34',1,1,1.79831811417550587652e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc5602a9293180c40bc34',3,1,1.798318114270528078e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc5602a9293180c40bc34.14',1,1,1.798318114270528078e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc5602a9293180c40bc34.14',3,1,1.79831811430298852926e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc5602a9293180c40bc34',6,1,1.79831811430298852926e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6231bff4552fb01b3d5',1,1,1.79831811436692428586e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6231bff4552fb01b3d5',3,1,1.79831811443304419514e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6231bff4552fb01b3d5.14',1,1,1.79831811443304419514e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6231bff4552fb01b3d5.14',3,1,1.79831811446237254141e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6231bff4552fb01b3d5',6,1,1.79831811446237254141e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6e1691c25e074825c92',1,1,1.79831811455082440378e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6e1691c25e074825c92',3,1,1.79831811460210490229e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6e1691c25e074825c92.14',1,1,1.79831811460210490229e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6e1691c25e074825c92.14',3,1,1.79831811463800144194e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc6e1691c25e074825c92',6,1,1.79831811463800144194e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc76a78b7aea8f16d09a3',1,1,1.79831811468746733664e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc76a78b7aea8f16d09a3',3,1,1.79831811475495076174e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc76a78b7aea8f16d09a3.14',1,1,1.79831811475495076174e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc76a78b7aea8f16d09a3.14',3,1,1.79831811477638602251e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc76a78b7aea8f16d09a3',6,1,1.79831811477638602251e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[]],"retry":{"initial":20.0}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc76a78b7aea8f16d09a3',8,1,1.79831811482830500607e+09,0,'[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc82a2ed02c6ebe9baa09',1,1,1.79831811486800718308e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc82a2ed02c6ebe9baa09',3,1,1.79831811489060449599e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc82a2ed02c6ebe9baa09.14',1,1,1.79831811489060449599e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc82a2ed02c6ebe9baa09.14',3,1,1.79831811490945053105e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc82a2ed02c6ebe9baa09',6,1,1.79831811490945053105e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace',1,1,1.79831811494797515864e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace',3,1,1.7983181149952921868e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace.14',1,1,1.7983181149952921868e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace.14',3,1,1.79831811502202057843e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace',6,1,1.79831811502202057843e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace.14',8,1,1.79831811506717062e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace',9,1,1.79831811506717062e+09,0,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc87a67a91ea028efbace',11,1,1798318115.09677,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b',1,1,1.79831811513797903056e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b',3,1,1.79831811516852116579e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b.14',1,1,1.79831811516852116579e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b.14',3,1,1.79831811517816925055e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b',6,1,1.79831811517816925055e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b.14',8,1,1.79831811522382307056e+09,0,'[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b',9,1,1.79831811522382307056e+09,0,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc930063df9d0090d010b',11,1,1.79831811524561762816e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc9f06b6e2a162f5fc822',1,1,1.79831811535767364506e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca552b69ea60e2b4254a',1,1,1.79831811542840147013e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022',1,1,1.79831811546037602421e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca552b69ea60e2b4254a',3,1,1.79831811546037602421e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[]]}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca552b69ea60e2b4254a',5,2,1.79831811546037602421e+09,0,'[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022',3,1,1.79831811552095913891e+09,0,'[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[]],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[]],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022.14',1,1,1.79831811552095913891e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022.15',1,1,1.79831811552095913891e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca552b69ea60e2b4254a',8,2,1.79831811552095913891e+09,0,'[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[]]}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca552b69ea60e2b4254a',10,3,1.79831811552095913891e+09,0,'[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca552b69ea60e2b4254a',13,3,1.79831811555484175685e+09,0,'[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022.14',3,1,1.79831811555484175685e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022.15',3,1,1.79831811555484175685e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cca6a24e3d6ae533c0022',8,1,1.79831811555484175685e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7',9,1,1.79831811562394738197e+09,0,'[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.17',4,1,1.79831811562394738197e+09,0,'[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc3c946b4ae5fd38a0cd7',11,1,1.79831811571935701364e+09,0,'[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84',9,1,1.79831811576340341567e+09,0,'[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO "ramet_history" VALUES('1a2b41cc2b552bc1e9b0beb8a84.17',4,1,1.79831811576340341567e+09,0,'[{"kind":"suspended","reason":"a pause"}]');
CREATE TABLE ramet_holds (
    key TEXT NOT NULL,
    call BIGINT NOT NULL,                 -- 0 for the code itself
    seq BIGINT NOT NULL,                  -- the event that began the hold
    id TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    activity TEXT,
    failure TEXT NOT NULL,
    cause TEXT NOT NULL,                 -- holds with one cause are shown as one group
    rewind_to BIGINT,
    answered TEXT,                        -- the token of a retry or a fail that is in the inbox
    PRIMARY KEY (key, call)
);
CREATE TABLE ramet_inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    steers INTEGER NOT NULL,              -- a terminate, suspend or resume: a client may act on it
    binding INTEGER NOT NULL,             -- a client's cancel or terminate: no close may miss it
    parked INTEGER NOT NULL,              -- it waits until a suspension or a block ends
    codec INTEGER NOT NULL DEFAULT 0,
    message TEXT NOT NULL
);
INSERT INTO "ramet_inbox" VALUES(4,'1a2b41cc2b552bc1e9b0beb8a84.17',1.79831811586368894581e+09,0,0,1,0,'{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO "ramet_inbox" VALUES(5,'1a2b41cc2326c8a572397376b3c.17',1.79831811600948047631e+09,0,0,0,0,'{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
CREATE TABLE ramet_instances (
    key TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    retired TEXT NOT NULL DEFAULT '',  -- its own key, once another instance has taken the id
    workflow TEXT NOT NULL,
    parent_key TEXT NOT NULL,          -- '' if it has none
    parent_call BIGINT NOT NULL,
    created_at DOUBLE PRECISION NOT NULL,
    overflow INTEGER NOT NULL,            -- 1: taken only by a worker with activity slots free
    crashes INTEGER NOT NULL DEFAULT 0,
    swept_until BIGINT NOT NULL DEFAULT 0,
    codec INTEGER NOT NULL DEFAULT 0,
    owner BIGINT,
    not_before DOUBLE PRECISION,          -- when it next needs an owner, if it has none
    deadline DOUBLE PRECISION,            -- when any worker at all may time it out
    need TEXT NOT NULL,
    state TEXT NOT NULL,
    compensation TEXT NOT NULL,
    run BIGINT NOT NULL,
    version BIGINT NOT NULL,
    listening INTEGER NOT NULL,
    has_effects INTEGER NOT NULL,
    live_from BIGINT NOT NULL,            -- the history before this is not needed to carry on
    closed_at DOUBLE PRECISION,
    expires_at DOUBLE PRECISION,          -- a root's retention; or 0, once a purge has begun
    blocked TEXT,
    cause TEXT,
    start TEXT NOT NULL,
    memo TEXT,
    patches TEXT,
    stranded TEXT,
    failure TEXT,
    published TEXT,
    output TEXT,
    input TEXT NOT NULL
);
INSERT INTO "ramet_instances" VALUES('1a2b41cc11516b040656f76f381','running','','tree','',0,1.79831811304561901094e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc11516b040656f76f381","id":"running","workflow":"tree","version":1,"queue":"default","at":1798318113.045619,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"running"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc11516b040656f76f381.14','running|leaf|0','','leaf','1a2b41cc11516b040656f76f381',4,1.79831811318870973589e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811325443387036e+09,NULL,NULL,NULL,'{"key":"1a2b41cc11516b040656f76f381.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318113.1887097,"rules":{},"parent":{"key":"1a2b41cc11516b040656f76f381","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}','{"tree":"running"}',NULL,NULL,NULL,NULL,'"running leaf"','[["\"running leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc11516b040656f76f381.17','running|waiter|0','','waiter','1a2b41cc11516b040656f76f381',7,1.79831811325443387036e+09,0,0,0,0,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc11516b040656f76f381.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318113.2544339,"rules":{},"parent":{"key":"1a2b41cc11516b040656f76f381","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}','{"tree":"running"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"running waiter\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc2326c8a572397376b3c','signalled','','tree','',0,1.79831811333005475998e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc2326c8a572397376b3c","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798318113.3300548,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc2326c8a572397376b3c.14','signalled|leaf|0','','leaf','1a2b41cc2326c8a572397376b3c',4,1.79831811337772440916e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811341307091708e+09,NULL,NULL,NULL,'{"key":"1a2b41cc2326c8a572397376b3c.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318113.3777244,"rules":{},"parent":{"key":"1a2b41cc2326c8a572397376b3c","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,'"signalled leaf"','[["\"signalled leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc2326c8a572397376b3c.17','signalled|waiter|0','','waiter','1a2b41cc2326c8a572397376b3c',7,1.79831811341307091708e+09,0,0,0,0,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc2326c8a572397376b3c.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318113.413071,"rules":{},"parent":{"key":"1a2b41cc2326c8a572397376b3c","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"signalled waiter\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc2b552bc1e9b0beb8a84','suspended','','tree','',0,1.79831811346166801457e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	tree	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc2b552bc1e9b0beb8a84","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798318113.461668,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc2b552bc1e9b0beb8a84.14','suspended|leaf|0','','leaf','1a2b41cc2b552bc1e9b0beb8a84',4,1.7983181135606646538e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811361134171487e+09,NULL,NULL,NULL,'{"key":"1a2b41cc2b552bc1e9b0beb8a84.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318113.5606647,"rules":{},"parent":{"key":"1a2b41cc2b552bc1e9b0beb8a84","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,'"suspended leaf"','[["\"suspended leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc2b552bc1e9b0beb8a84.17','suspended|waiter|0','','waiter','1a2b41cc2b552bc1e9b0beb8a84',7,1.79831811361134171487e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	waiter	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc2b552bc1e9b0beb8a84.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318113.6113417,"rules":{},"parent":{"key":"1a2b41cc2b552bc1e9b0beb8a84","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"suspended waiter\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc3c946b4ae5fd38a0cd7','terminated','','tree','',0,1.79831811373747038843e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79831811562394738197e+09,NULL,NULL,'an emergency','{"key":"1a2b41cc3c946b4ae5fd38a0cd7","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798318113.7374704,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[]],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b41cc3c946b4ae5fd38a0cd7.14","terminated was terminated"]]}','{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}',NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.14','terminated|leaf|0','','leaf','1a2b41cc3c946b4ae5fd38a0cd7',4,1.79831811381353402139e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811384850764274e+09,NULL,NULL,NULL,'{"key":"1a2b41cc3c946b4ae5fd38a0cd7.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318113.813534,"rules":{},"parent":{"key":"1a2b41cc3c946b4ae5fd38a0cd7","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}','{"tree":"terminated"}',NULL,NULL,NULL,NULL,'"terminated leaf"','[["\"terminated leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc3c946b4ae5fd38a0cd7.17','terminated|waiter|0','','waiter','1a2b41cc3c946b4ae5fd38a0cd7',7,1.79831811384850764274e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79831811562394738197e+09,NULL,NULL,'its parent terminated ended terminated','{"key":"1a2b41cc3c946b4ae5fd38a0cd7.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318113.8485076,"rules":{},"parent":{"key":"1a2b41cc3c946b4ae5fd38a0cd7","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated waiter 7823c30c-fcdb-4620-8d22-a11d51a2dfc7 0.6979024179035734 2026-12-26T20:48:33.848508+00:00\""],null,null,[]],"result":"{\"name\":\"terminated waiter 7823c30c-fcdb-4620-8d22-a11d51a2dfc7 0.6979024179035734 2026-12-26T20:48:33.848508+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}','{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}','{"progress":"1"}',NULL,'[["\"terminated waiter\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc46e3064bef8137275ca','attempt','','tree','',0,1.7983181139024691582e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc46e3064bef8137275ca","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798318113.9024692,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"slow to make\"","\"return\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc46e3064bef8137275ca.14','attempt|leaf|0','','leaf','1a2b41cc46e3064bef8137275ca',4,1.79831811395414948467e+09,0,0,0,0,1,NULL,NULL,'workflow	default	leaf	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc46e3064bef8137275ca.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318113.9541495,"rules":{},"parent":{"key":"1a2b41cc46e3064bef8137275ca","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"attempt slow to make\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc4d748e180a5b07fee36','compensating','','tree','',0,1.79831811400734639175e+09,0,0,0,0,1,NULL,NULL,'','compensating','none',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2b41cc4d748e180a5b07fee36","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798318114.0073464,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"compensating"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"slow to undo\"","\"fail\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc4d748e180a5b07fee36.14','compensating|leaf|0','','leaf','1a2b41cc4d748e180a5b07fee36',4,1.7983181140424568653e+09,0,0,0,0,1,NULL,NULL,'','compensating','none',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2b41cc4d748e180a5b07fee36.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.0424569,"rules":{},"parent":{"key":"1a2b41cc4d748e180a5b07fee36","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}','{"tree":"compensating"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"compensating slow to undo\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc5602a9293180c40bc34','timer','','tree','',0,1.79831811414471101759e+09,0,0,0,0,NULL,1.79831813430298852922e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc5602a9293180c40bc34","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798318114.144711,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"sleep\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc5602a9293180c40bc34.14','timer|leaf|0','','leaf','1a2b41cc5602a9293180c40bc34',4,1.798318114270528078e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811430298852926e+09,NULL,NULL,NULL,'{"key":"1a2b41cc5602a9293180c40bc34.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.270528,"rules":{},"parent":{"key":"1a2b41cc5602a9293180c40bc34","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,'"timer leaf"','[["\"timer leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc6231bff4552fb01b3d5','hibernating','','tree','',0,1.79831811433903837205e+09,0,0,0,0,NULL,4.95191811446237277992e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc6231bff4552fb01b3d5","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798318114.3390384,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc6231bff4552fb01b3d5.14','hibernating|leaf|0','','leaf','1a2b41cc6231bff4552fb01b3d5',4,1.79831811443304419514e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811446237254141e+09,NULL,NULL,NULL,'{"key":"1a2b41cc6231bff4552fb01b3d5.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.4330442,"rules":{},"parent":{"key":"1a2b41cc6231bff4552fb01b3d5","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,'"hibernating leaf"','[["\"hibernating leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc6e1691c25e074825c92','deadline','','tree','',0,1.7983181145292911529e+09,0,0,0,0,NULL,1.798318134529291153e+09,1.798318134529291153e+09,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc6e1691c25e074825c92","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798318114.5292912,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc6e1691c25e074825c92.14','deadline|leaf|0','','leaf','1a2b41cc6e1691c25e074825c92',4,1.79831811460210490229e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811463800144194e+09,NULL,NULL,NULL,'{"key":"1a2b41cc6e1691c25e074825c92.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.602105,"rules":{},"parent":{"key":"1a2b41cc6e1691c25e074825c92","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,'"deadline leaf"','[["\"deadline leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc76a78b7aea8f16d09a3','back-off','','tree','',0,1.79831811466620469092e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cc76a78b7aea8f16d09a3","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798318114.6662047,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"retry\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc76a78b7aea8f16d09a3.14','back-off|leaf|0','','leaf','1a2b41cc76a78b7aea8f16d09a3',4,1.79831811475495076174e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811477638602251e+09,NULL,NULL,NULL,'{"key":"1a2b41cc76a78b7aea8f16d09a3.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.7549508,"rules":{},"parent":{"key":"1a2b41cc76a78b7aea8f16d09a3","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,'"back-off leaf"','[["\"back-off leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc82a2ed02c6ebe9baa09','completed','','tree','',0,1.79831811485816264154e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811490945053105e+09,NULL,NULL,NULL,'{"key":"1a2b41cc82a2ed02c6ebe9baa09","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798318114.8581626,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"done"','[["\"leaf\"","\"return\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc82a2ed02c6ebe9baa09.14','completed|leaf|0','','leaf','1a2b41cc82a2ed02c6ebe9baa09',4,1.79831811489060449599e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811490945053105e+09,NULL,NULL,NULL,'{"key":"1a2b41cc82a2ed02c6ebe9baa09.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.8906045,"rules":{},"parent":{"key":"1a2b41cc82a2ed02c6ebe9baa09","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"completed leaf"','[["\"completed leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc87a67a91ea028efbace','failed','','tree','',0,1.79831811493847894666e+09,0,0,0,0,NULL,NULL,NULL,'','failed','completed',1,1,0,0,0,1798318115.09677,NULL,NULL,'LookupError: the check failed','{"key":"1a2b41cc87a67a91ea028efbace","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798318114.938479,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"failed"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"leaf\"","\"fail\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc87a67a91ea028efbace.14','failed|leaf|0','','leaf','1a2b41cc87a67a91ea028efbace',4,1.7983181149952921868e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','completed',1,1,0,0,0,1.79831811506717062e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b41cc87a67a91ea028efbace.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318114.9952922,"rules":{},"parent":{"key":"1a2b41cc87a67a91ea028efbace","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}','{"tree":"failed"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"failed leaf\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc930063df9d0090d010b','stranded','','tree','',0,1.79831811512092757223e+09,0,0,0,0,NULL,NULL,NULL,'','failed','partial',1,1,0,1,0,1.79831811524561762816e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b41cc930063df9d0090d010b","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798318115.1209276,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"stranded"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"stuck\"","\"fail\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc930063df9d0090d010b.14','stranded|leaf|0','','leaf','1a2b41cc930063df9d0090d010b',4,1.79831811516852116579e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','partial',1,1,0,1,0,1.79831811522382307056e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b41cc930063df9d0090d010b.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318115.1685212,"rules":{},"parent":{"key":"1a2b41cc930063df9d0090d010b","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}','{"tree":"stranded"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}','{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"stranded stuck\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cc9f06b6e2a162f5fc822','expired','','short_lived','',0,1.79831811531210970876e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,0,0,1.79831811535767364506e+09,1.79831813535767364503e+09,NULL,NULL,'{"key":"1a2b41cc9f06b6e2a162f5fc822","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798318115.3121097,"rules":{"retain_completed":20.0}}',NULL,NULL,NULL,NULL,NULL,'null','[[],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cca552b69ea60e2b4254a','continued','','laps','',0,1.79831811541369819638e+09,0,0,0,0,1,NULL,NULL,'workflow	default	laps	1','running','none',3,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cca552b69ea60e2b4254a","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798318115.4136982,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["1"],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cca6a24e3d6ae533c0022','graph','','graph','',0,1.79831811543452215187e+09,0,0,0,0,1,NULL,NULL,'workflow	default	graph	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41cca6a24e3d6ae533c0022","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798318115.4345222,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,'{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}',NULL,'[[],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cca6a24e3d6ae533c0022.14','graph|each|0','','leaf','1a2b41cca6a24e3d6ae533c0022',4,1.79831811552095913891e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811555484175685e+09,NULL,NULL,NULL,'{"key":"1a2b41cca6a24e3d6ae533c0022.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798318115.5209591,"rules":{},"parent":{"key":"1a2b41cca6a24e3d6ae533c0022","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}',NULL,NULL,NULL,NULL,NULL,'"graph a"','[["\"graph a\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41cca6a24e3d6ae533c0022.15','graph|each|1','','leaf','1a2b41cca6a24e3d6ae533c0022',5,1.79831811552095913891e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831811555484175685e+09,NULL,NULL,NULL,'{"key":"1a2b41cca6a24e3d6ae533c0022.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798318115.5209591,"rules":{},"parent":{"key":"1a2b41cca6a24e3d6ae533c0022","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}',NULL,NULL,NULL,NULL,NULL,'"graph b"','[["\"graph b\""],null,null,[]]');
INSERT INTO "ramet_instances" VALUES('1a2b41ccccb7aca9da2b47a5127','pending','','tree','',0,1.79831811604315376282e+09,0,0,0,0,NULL,1.79831811604315376282e+09,NULL,'workflow	default	tree	1','pending','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b41ccccb7aca9da2b47a5127","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798318116.0431538,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"return\""],null,null,[]]');
CREATE TABLE ramet_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "ramet_meta" VALUES('format','2');
CREATE TABLE ramet_offers (worker BIGINT NOT NULL, need TEXT NOT NULL, PRIMARY KEY (worker, need));
INSERT INTO "ramet_offers" VALUES(1,'');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	flaky');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	graph/plan');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	graph/summarise');
INSERT INTO "ramet_offers" VALUES(1,'activity	default	make');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	graph/plan');
INSERT INTO "ramet_offers" VALUES(1,'undo	default	make');
INSERT INTO "ramet_offers" VALUES(1,'workflow		graph	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		laps	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		leaf	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		short_lived	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		tree	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow		waiter	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	graph	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	graph	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	laps	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	laps	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	leaf	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	leaf	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	short_lived	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	short_lived	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	tree	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	tree	1');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	waiter	0');
INSERT INTO "ramet_offers" VALUES(1,'workflow	default	waiter	1');
CREATE TABLE ramet_receipts (token TEXT PRIMARY KEY);
INSERT INTO "ramet_receipts" VALUES('1a2b41ccb1a40b60a1a5dc94bf22c2b36f98eaa99ff');
INSERT INTO "ramet_receipts" VALUES('1a2b41ccba615d4278dfd5857b81a2eb604f9c00c11');
INSERT INTO "ramet_receipts" VALUES('1a2b41ccc170611dde57a58b0cfafcfbe7738c4d57a');
INSERT INTO "ramet_receipts" VALUES('1a2b41ccca9237f9a66b6001094011dd59b5b048f7f');
CREATE TABLE ramet_schedules (
    name TEXT PRIMARY KEY,
    due_at DOUBLE PRECISION,              -- when a worker must next advance it
    waits_for TEXT,                      -- it is also due once this instance is not open
    seen_at DOUBLE PRECISION NOT NULL,    -- the latest time at which it was advanced
    digest TEXT,                          -- of the worker's declaration that was last applied
    problem TEXT,
    settings TEXT NOT NULL,
    progress TEXT NOT NULL,
    input TEXT NOT NULL
);
CREATE TABLE ramet_shapes (
    workflow TEXT NOT NULL,
    version BIGINT NOT NULL,
    shape TEXT NOT NULL,
    PRIMARY KEY (workflow, version)
);
INSERT INTO "ramet_shapes" VALUES('graph',1,'5876cab5b19c4ca330edcf6726d6dbd6');
CREATE TABLE ramet_tasks (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    need TEXT,                         -- NULL once its outcome is in the inbox
    owner BIGINT,
    queued_at DOUBLE PRECISION NOT NULL,
    began INTEGER NOT NULL,               -- some worker may have run it already
    recall INTEGER NOT NULL DEFAULT 0,    -- 1: withdraw it; 2: interrupt it
    crashes INTEGER NOT NULL DEFAULT 0,
    codec INTEGER NOT NULL DEFAULT 0,
    task TEXT NOT NULL, blocked TEXT,
    PRIMARY KEY (key, serial)
);
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:30527',1.79831811301974701881e+09,1.79831812111047244064e+09,4,5.0);
CREATE UNIQUE INDEX instances_by_id ON ramet_instances (id, retired);
CREATE INDEX instances_by_parent ON ramet_instances (parent_key, key);
CREATE INDEX instances_by_workflow ON ramet_instances (workflow, key);
CREATE INDEX instances_by_state ON ramet_instances (state, key) WHERE state <> 'completed';
CREATE INDEX instances_by_compensation ON ramet_instances (compensation, key)
    WHERE compensation <> 'none';
CREATE INDEX instances_by_owner ON ramet_instances (owner) WHERE owner IS NOT NULL;
CREATE INDEX instances_by_deadline ON ramet_instances (deadline)
    WHERE deadline IS NOT NULL AND owner IS NULL;
CREATE INDEX instances_by_expiry ON ramet_instances (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX instances_to_claim ON ramet_instances (need, overflow, not_before)
    WHERE not_before IS NOT NULL AND crashes < 3;
CREATE INDEX instances_open ON ramet_instances (key) WHERE closed_at IS NULL;
CREATE INDEX instances_suspect ON ramet_instances (crashes) WHERE crashes >= 3;
CREATE INDEX instances_stranded ON ramet_instances (key) WHERE stranded IS NOT NULL;
CREATE INDEX instances_blocked ON ramet_instances (key) WHERE blocked IS NOT NULL;
CREATE INDEX ended_runs_by_expiry ON ramet_ended_runs (expires_at);
CREATE INDEX inbox_by_target ON ramet_inbox (target);
CREATE INDEX inbox_unread ON ramet_inbox (binding DESC, id) WHERE parked = 0;
CREATE INDEX tasks_to_claim ON ramet_tasks (need, queued_at) WHERE owner IS NULL AND crashes < 3;
CREATE INDEX tasks_by_owner ON ramet_tasks (owner, recall) WHERE owner IS NOT NULL;
CREATE INDEX tasks_suspect ON ramet_tasks (crashes) WHERE crashes >= 3;
CREATE INDEX offers_by_need ON ramet_offers (need);
CREATE INDEX holds_of_code ON ramet_holds (key) WHERE call = 0;
CREATE INDEX schedules_due ON ramet_schedules (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX schedules_waiting ON ramet_schedules (waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX schedules_by_seen ON ramet_schedules (seen_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ramet_workers',1);
INSERT INTO "sqlite_sequence" VALUES('ramet_inbox',5);
COMMIT;
