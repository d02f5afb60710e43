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
INSERT INTO "ramet_fences" VALUES(1,58);
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    codec INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385',1,1,1.79831944027825737001e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385',3,1,1.79831944031815481183e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385.14',1,1,1.79831944031815481183e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385.14',3,1,1.79831944033301663397e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385',6,1,1.79831944033301663397e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385.17',1,1,1.79831944033301663397e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter f9c7c98f-33c2-4c50-9bed-63ec8d17d90c 0.7381401832351876 2026-12-26T21:10:40.333017+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310187486e48beec17e385.17',3,1,1.79831944033952593805e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter f9c7c98f-33c2-4c50-9bed-63ec8d17d90c 0.7381401832351876 2026-12-26T21:10:40.333017+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d',1,1,1.79831944038202452655e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d',3,1,1.7983194403924605846e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d.14',1,1,1.7983194403924605846e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d.14',3,1,1.79831944040339446067e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d',6,1,1.79831944040339446067e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d.17',1,1,1.79831944040339446067e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 616a84f0-a79a-49bc-8e0e-0fcbc8631081 0.8425555728959506 2026-12-26T21:10:40.403394+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43101f1330196bb04bdc30d.17',3,1,1.79831944041396498681e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 616a84f0-a79a-49bc-8e0e-0fcbc8631081 0.8425555728959506 2026-12-26T21:10:40.403394+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6',1,1,1.79831944042999958993e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6',3,1,1.79831944043959498407e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6.14',1,1,1.79831944043959498407e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6.14',3,1,1.79831944044904184338e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6',6,1,1.79831944044904184338e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6.17',1,1,1.79831944044904184338e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 04c524a7-2cdd-4961-aa8f-6e2d91a865b1 0.7668621797504548 2026-12-26T21:10:40.449042+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6.17',3,1,1.79831944046110200887e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 04c524a7-2cdd-4961-aa8f-6e2d91a865b1 0.7668621797504548 2026-12-26T21:10:40.449042+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2',1,1,1.79831944047919535631e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2',3,1,1.79831944049801611897e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2.14',1,1,1.79831944049801611897e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2.14',3,1,1798319440.50212,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2',6,1,1798319440.50212,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2.17',1,1,1798319440.50212,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter 289fff21-bb22-42c2-93cb-5b7f3ec3c205 0.6747925640353788 2026-12-26T21:10:40.502120+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2.17',3,1,1.79831944050567626948e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter 289fff21-bb22-42c2-93cb-5b7f3ec3c205 0.6747925640353788 2026-12-26T21:10:40.502120+00:00\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b431028378ee9ac5a1551b4f',1,1,1.7983194405241503715e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431028378ee9ac5a1551b4f',3,1,1.79831944053489875797e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b431028378ee9ac5a1551b4f.14',1,1,1.79831944053489875797e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102a66dfe478af01f866f',1,1,1.79831944056349730485e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102a66dfe478af01f866f',3,1,1.79831944057764267922e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43102a66dfe478af01f866f.14',1,1,1.79831944057764267922e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102a66dfe478af01f866f.14',3,1,1798319440.58322,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102a66dfe478af01f866f',6,1,1798319440.58322,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43102d037c2c79592300a00',1,1,1.7983194406023788452e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102d037c2c79592300a00',3,1,1.79831944061596894269e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43102d037c2c79592300a00.14',1,1,1.79831944061596894269e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102d037c2c79592300a00.14',3,1,1.79831944062810468671e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102d037c2c79592300a00',6,1,1.79831944062810468671e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO "ramet_history" VALUES('1a2b431030478d7d0390697a198',1,1,1.79831944065427923196e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431030478d7d0390697a198',3,1,1.79831944066914677623e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b431030478d7d0390697a198.14',1,1,1.79831944066914677623e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431030478d7d0390697a198.14',3,1,1.79831944067573857304e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b431030478d7d0390697a198',6,1,1.79831944067573857304e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO "ramet_history" VALUES('1a2b4310337144517756c3947e8',1,1,1.79831944070394062992e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310337144517756c3947e8',3,1,1.7983194407179427147e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b4310337144517756c3947e8.14',1,1,1.7983194407179427147e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310337144517756c3947e8.14',3,1,1.79831944072467851637e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b4310337144517756c3947e8',6,1,1.79831944072467851637e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO "ramet_history" VALUES('1a2b431036742163f3a8f04332a',1,1,1.79831944074829149244e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431036742163f3a8f04332a',3,1,1.79831944076093864443e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b431036742163f3a8f04332a.14',1,1,1.79831944076093864443e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431036742163f3a8f04332a.14',3,1,1.79831944076952886584e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b431036742163f3a8f04332a',6,1,1.79831944076952886584e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[]],"retry":{"initial":20.0}}]');
INSERT INTO "ramet_history" VALUES('1a2b431036742163f3a8f04332a',8,1,1.79831944077700281144e+09,0,'[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO "ramet_history" VALUES('1a2b431038e7160f14004d83904',1,1,1.79831944078554248813e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431038e7160f14004d83904',3,1,1.79831944079561066628e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b431038e7160f14004d83904.14',1,1,1.79831944079561066628e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431038e7160f14004d83904.14',3,1,1.79831944080473518374e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b431038e7160f14004d83904',6,1,1.79831944080473518374e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521',1,1,1.79831944082271099087e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521',3,1,1.79831944083125758173e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521.14',1,1,1.79831944083125758173e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521.14',3,1,1.79831944084030961993e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521',6,1,1.79831944084030961993e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521.14',8,1,1.79831944084734272957e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521',9,1,1.79831944084734272957e+09,0,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103b20d4a949240236521',11,1,1.79831944085815286634e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db',1,1,1.7983194408721210957e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db',3,1,1.79831944088645625115e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db.14',1,1,1.79831944088645625115e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db.14',3,1,1.79831944089109587673e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db',6,1,1.79831944089109587673e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db.14',8,1,1.79831944090235805507e+09,0,'[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db',9,1,1.79831944090235805507e+09,0,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO "ramet_history" VALUES('1a2b43103e202b740bc4f6582db',11,1,1.79831944090623283387e+09,0,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO "ramet_history" VALUES('1a2b431041279c48813c7ad8060',1,1,1.79831944091784906385e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b431042359b01ee0e43389ea',1,1,1.79831944093574810027e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5',1,1,1.79831944094575190548e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431042359b01ee0e43389ea',3,1,1798319440.95468,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[]]}]');
INSERT INTO "ramet_history" VALUES('1a2b431042359b01ee0e43389ea',5,2,1798319440.95468,0,'[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5',3,1,1.79831944096397233008e+09,0,'[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[]],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[]],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5.14',1,1,1.79831944096397233008e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5.15',1,1,1.79831944096397233008e+09,0,'[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b431042359b01ee0e43389ea',8,2,1.79831944097151303295e+09,0,'[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[]]}]');
INSERT INTO "ramet_history" VALUES('1a2b431042359b01ee0e43389ea',10,3,1.79831944097151303295e+09,0,'[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5.14',3,1,1.79831944097151303295e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5.15',3,1,1.79831944097151303295e+09,0,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO "ramet_history" VALUES('1a2b4310427322391c86c0736a5',8,1,1.79831944097151303295e+09,0,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO "ramet_history" VALUES('1a2b431042359b01ee0e43389ea',13,3,1.79831944098602461816e+09,0,'[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2',9,1,1.79831944100205159183e+09,0,'[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2.17',4,1,1.79831944100205159183e+09,0,'[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102587dfa7f1538db7cc2',11,1,1.79831944101572918886e+09,0,'[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6',9,1,1.79831944102548050884e+09,0,'[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO "ramet_history" VALUES('1a2b43102266fa0c2088697eff6.17',4,1,1.79831944102548050884e+09,0,'[{"kind":"suspended","reason":"a pause"}]');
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
INSERT INTO "ramet_inbox" VALUES(4,'1a2b43102266fa0c2088697eff6.17',1.79831944104119133948e+09,0,0,1,0,'{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO "ramet_inbox" VALUES(5,'1a2b43101f1330196bb04bdc30d.17',1.7983194410750885009e+09,0,0,0,0,'{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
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
, changed_memo TEXT, signals TEXT);
INSERT INTO "ramet_instances" VALUES('1a2b4310187486e48beec17e385','running','','tree','',0,1.79831944026309633252e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b4310187486e48beec17e385","id":"running","workflow":"tree","version":1,"queue":"default","at":1798319440.2630963,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"running"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b4310187486e48beec17e385.14','running|leaf|0','','leaf','1a2b4310187486e48beec17e385',4,1.79831944031815481183e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944033301663397e+09,NULL,NULL,NULL,'{"key":"1a2b4310187486e48beec17e385.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.3181548,"rules":{},"parent":{"key":"1a2b4310187486e48beec17e385","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}','{"tree":"running"}',NULL,NULL,NULL,NULL,'"running leaf"','[["\"running leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b4310187486e48beec17e385.17','running|waiter|0','','waiter','1a2b4310187486e48beec17e385',7,1.79831944033301663397e+09,0,0,0,0,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b4310187486e48beec17e385.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319440.3330166,"rules":{},"parent":{"key":"1a2b4310187486e48beec17e385","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}','{"tree":"running"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"running waiter\""],null,null,[]]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO "ramet_instances" VALUES('1a2b43101f1330196bb04bdc30d','signalled','','tree','',0,1.79831944036939167974e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b43101f1330196bb04bdc30d","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798319440.3693917,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43101f1330196bb04bdc30d.14','signalled|leaf|0','','leaf','1a2b43101f1330196bb04bdc30d',4,1.7983194403924605846e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944040339446067e+09,NULL,NULL,NULL,'{"key":"1a2b43101f1330196bb04bdc30d.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.3924606,"rules":{},"parent":{"key":"1a2b43101f1330196bb04bdc30d","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,'"signalled leaf"','[["\"signalled leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43101f1330196bb04bdc30d.17','signalled|waiter|0','','waiter','1a2b43101f1330196bb04bdc30d',7,1.79831944040339446067e+09,0,0,0,0,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b43101f1330196bb04bdc30d.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319440.4033945,"rules":{},"parent":{"key":"1a2b43101f1330196bb04bdc30d","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"signalled waiter\""],null,null,[]]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO "ramet_instances" VALUES('1a2b43102266fa0c2088697eff6','suspended','','tree','',0,1.79831944042233777053e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	tree	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b43102266fa0c2088697eff6","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798319440.4223378,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102266fa0c2088697eff6.14','suspended|leaf|0','','leaf','1a2b43102266fa0c2088697eff6',4,1.79831944043959498407e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944044904184338e+09,NULL,NULL,NULL,'{"key":"1a2b43102266fa0c2088697eff6.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.439595,"rules":{},"parent":{"key":"1a2b43102266fa0c2088697eff6","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,'"suspended leaf"','[["\"suspended leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102266fa0c2088697eff6.17','suspended|waiter|0','','waiter','1a2b43102266fa0c2088697eff6',7,1.79831944044904184338e+09,0,0,0,0,NULL,NULL,NULL,'workflow	default	waiter	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b43102266fa0c2088697eff6.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319440.4490418,"rules":{},"parent":{"key":"1a2b43102266fa0c2088697eff6","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"suspended waiter\""],null,null,[]]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO "ramet_instances" VALUES('1a2b43102587dfa7f1538db7cc2','terminated','','tree','',0,1.79831944047230482099e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79831944100205159183e+09,NULL,NULL,'an emergency','{"key":"1a2b43102587dfa7f1538db7cc2","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798319440.4723048,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[]],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b43102587dfa7f1538db7cc2.14","terminated was terminated"]]}','{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}',NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102587dfa7f1538db7cc2.14','terminated|leaf|0','','leaf','1a2b43102587dfa7f1538db7cc2',4,1.79831944049801611897e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1798319440.50212,NULL,NULL,NULL,'{"key":"1a2b43102587dfa7f1538db7cc2.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.498016,"rules":{},"parent":{"key":"1a2b43102587dfa7f1538db7cc2","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}','{"tree":"terminated"}',NULL,NULL,NULL,NULL,'"terminated leaf"','[["\"terminated leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102587dfa7f1538db7cc2.17','terminated|waiter|0','','waiter','1a2b43102587dfa7f1538db7cc2',7,1798319440.50212,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79831944100205159183e+09,NULL,NULL,'its parent terminated ended terminated','{"key":"1a2b43102587dfa7f1538db7cc2.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319440.50212,"rules":{},"parent":{"key":"1a2b43102587dfa7f1538db7cc2","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated waiter 289fff21-bb22-42c2-93cb-5b7f3ec3c205 0.6747925640353788 2026-12-26T21:10:40.502120+00:00\""],null,null,[]],"result":"{\"name\":\"terminated waiter 289fff21-bb22-42c2-93cb-5b7f3ec3c205 0.6747925640353788 2026-12-26T21:10:40.502120+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}','{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}','{"progress":"1"}',NULL,'[["\"terminated waiter\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431028378ee9ac5a1551b4f','attempt','','tree','',0,1.79831944051595163346e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b431028378ee9ac5a1551b4f","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798319440.5159516,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"slow to make\"","\"return\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431028378ee9ac5a1551b4f.14','attempt|leaf|0','','leaf','1a2b431028378ee9ac5a1551b4f',4,1.79831944053489875797e+09,0,0,0,0,1,NULL,NULL,'workflow	default	leaf	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b431028378ee9ac5a1551b4f.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.5348988,"rules":{},"parent":{"key":"1a2b431028378ee9ac5a1551b4f","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"attempt slow to make\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102a66dfe478af01f866f','compensating','','tree','',0,1.79831944055041456219e+09,0,0,0,0,1,NULL,NULL,'','compensating','none',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2b43102a66dfe478af01f866f","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798319440.5504146,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"compensating"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"slow to undo\"","\"fail\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102a66dfe478af01f866f.14','compensating|leaf|0','','leaf','1a2b43102a66dfe478af01f866f',4,1.79831944057764267922e+09,0,0,0,0,1,NULL,NULL,'','compensating','none',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2b43102a66dfe478af01f866f.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.5776427,"rules":{},"parent":{"key":"1a2b43102a66dfe478af01f866f","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}','{"tree":"compensating"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"compensating slow to undo\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102d037c2c79592300a00','timer','','tree','',0,1.79831944059261083601e+09,0,0,0,0,NULL,1.79831946062810468667e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b43102d037c2c79592300a00","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798319440.5926108,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"sleep\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43102d037c2c79592300a00.14','timer|leaf|0','','leaf','1a2b43102d037c2c79592300a00',4,1.79831944061596894269e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944062810468671e+09,NULL,NULL,NULL,'{"key":"1a2b43102d037c2c79592300a00.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.615969,"rules":{},"parent":{"key":"1a2b43102d037c2c79592300a00","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,'"timer leaf"','[["\"timer leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431030478d7d0390697a198','hibernating','','tree','',0,1.79831944064503145216e+09,0,0,0,0,NULL,4.95191944067573833459e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b431030478d7d0390697a198","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798319440.6450315,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431030478d7d0390697a198.14','hibernating|leaf|0','','leaf','1a2b431030478d7d0390697a198',4,1.79831944066914677623e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944067573857304e+09,NULL,NULL,NULL,'{"key":"1a2b431030478d7d0390697a198.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.6691468,"rules":{},"parent":{"key":"1a2b431030478d7d0390697a198","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,'"hibernating leaf"','[["\"hibernating leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b4310337144517756c3947e8','deadline','','tree','',0,1.79831944069569635387e+09,0,0,0,0,NULL,1.79831946069569635388e+09,1.79831946069569635388e+09,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b4310337144517756c3947e8","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798319440.6956964,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b4310337144517756c3947e8.14','deadline|leaf|0','','leaf','1a2b4310337144517756c3947e8',4,1.7983194407179427147e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944072467851637e+09,NULL,NULL,NULL,'{"key":"1a2b4310337144517756c3947e8.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.7179427,"rules":{},"parent":{"key":"1a2b4310337144517756c3947e8","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,'"deadline leaf"','[["\"deadline leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431036742163f3a8f04332a','back-off','','tree','',0,1.79831944074343800547e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b431036742163f3a8f04332a","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798319440.743438,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"retry\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431036742163f3a8f04332a.14','back-off|leaf|0','','leaf','1a2b431036742163f3a8f04332a',4,1.79831944076093864443e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944076952886584e+09,NULL,NULL,NULL,'{"key":"1a2b431036742163f3a8f04332a.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.7609386,"rules":{},"parent":{"key":"1a2b431036742163f3a8f04332a","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,'"back-off leaf"','[["\"back-off leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431038e7160f14004d83904','completed','','tree','',0,1.79831944078259015084e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944080473518374e+09,NULL,NULL,NULL,'{"key":"1a2b431038e7160f14004d83904","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798319440.7825902,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"done"','[["\"leaf\"","\"return\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431038e7160f14004d83904.14','completed|leaf|0','','leaf','1a2b431038e7160f14004d83904',4,1.79831944079561066628e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944080473518374e+09,NULL,NULL,NULL,'{"key":"1a2b431038e7160f14004d83904.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.7956107,"rules":{},"parent":{"key":"1a2b431038e7160f14004d83904","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"completed leaf"','[["\"completed leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43103b20d4a949240236521','failed','','tree','',0,1.79831944081889319418e+09,0,0,0,0,NULL,NULL,NULL,'','failed','completed',1,1,0,0,0,1.79831944085815286634e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b43103b20d4a949240236521","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798319440.8188932,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"failed"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"leaf\"","\"fail\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43103b20d4a949240236521.14','failed|leaf|0','','leaf','1a2b43103b20d4a949240236521',4,1.79831944083125758173e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','completed',1,1,0,0,0,1.79831944084734272957e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b43103b20d4a949240236521.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.8312576,"rules":{},"parent":{"key":"1a2b43103b20d4a949240236521","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}','{"tree":"failed"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"failed leaf\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43103e202b740bc4f6582db','stranded','','tree','',0,1.79831944086702632907e+09,0,0,0,0,NULL,NULL,NULL,'','failed','partial',1,1,0,1,0,1.79831944090623283387e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b43103e202b740bc4f6582db","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798319440.8670263,"rules":{"retain_completed":null,"retain_failed":null}}','{"tree":"stranded"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"stuck\"","\"fail\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43103e202b740bc4f6582db.14','stranded|leaf|0','','leaf','1a2b43103e202b740bc4f6582db',4,1.79831944088645625115e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','partial',1,1,0,1,0,1.79831944090235805507e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2b43103e202b740bc4f6582db.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.8864563,"rules":{},"parent":{"key":"1a2b43103e202b740bc4f6582db","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}','{"tree":"stranded"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}','{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"stranded stuck\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431041279c48813c7ad8060','expired','','short_lived','',0,1.79831944091471481318e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,0,0,1.79831944091784906385e+09,1.79831946091784906386e+09,NULL,NULL,'{"key":"1a2b431041279c48813c7ad8060","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798319440.9147148,"rules":{"retain_completed":20.0}}',NULL,NULL,NULL,NULL,NULL,'null','[[],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b431042359b01ee0e43389ea','continued','','laps','',0,1.79831944093160533905e+09,0,0,0,0,1,NULL,NULL,'workflow	default	laps	1','running','none',3,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b431042359b01ee0e43389ea","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798319440.9316053,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["1"],null,null,[]]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO "ramet_instances" VALUES('1a2b4310427322391c86c0736a5','graph','','graph','',0,1.79831944093505287167e+09,0,0,0,0,1,NULL,NULL,'workflow	default	graph	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b4310427322391c86c0736a5","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798319440.9350529,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,'{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}',NULL,'[[],null,null,[]]',NULL,'{"waiting_for":[{"name":"go"}]}');
INSERT INTO "ramet_instances" VALUES('1a2b4310427322391c86c0736a5.14','graph|each|0','','leaf','1a2b4310427322391c86c0736a5',4,1.79831944096397233008e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944097151303295e+09,NULL,NULL,NULL,'{"key":"1a2b4310427322391c86c0736a5.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798319440.9639723,"rules":{},"parent":{"key":"1a2b4310427322391c86c0736a5","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}',NULL,NULL,NULL,NULL,NULL,'"graph a"','[["\"graph a\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b4310427322391c86c0736a5.15','graph|each|1','','leaf','1a2b4310427322391c86c0736a5',5,1.79831944096397233008e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79831944097151303295e+09,NULL,NULL,NULL,'{"key":"1a2b4310427322391c86c0736a5.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798319440.9639723,"rules":{},"parent":{"key":"1a2b4310427322391c86c0736a5","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}',NULL,NULL,NULL,NULL,NULL,'"graph b"','[["\"graph b\""],null,null,[]]',NULL,NULL);
INSERT INTO "ramet_instances" VALUES('1a2b43104c8265d8ee67e801c79','pending','','tree','',0,1.79831944109633183482e+09,0,0,0,0,NULL,1.79831944109633183482e+09,NULL,'workflow	default	tree	1','pending','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2b43104c8265d8ee67e801c79","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798319441.0963318,"rules":{"retain_completed":null,"retain_failed":null}}',NULL,NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"return\""],null,null,[]]',NULL,NULL);
CREATE TABLE ramet_memos (key TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (key, field));
INSERT INTO "ramet_memos" VALUES('1a2b4310187486e48beec17e385','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2b4310187486e48beec17e385.14','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2b4310187486e48beec17e385.17','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2b43101f1330196bb04bdc30d','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2b43101f1330196bb04bdc30d.14','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2b43101f1330196bb04bdc30d.17','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2b43102266fa0c2088697eff6','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2b43102266fa0c2088697eff6.14','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2b43102266fa0c2088697eff6.17','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2b43102587dfa7f1538db7cc2','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2b43102587dfa7f1538db7cc2.14','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2b43102587dfa7f1538db7cc2.17','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2b431028378ee9ac5a1551b4f','49431b4bc15ce5064d344a9a');
INSERT INTO "ramet_memos" VALUES('1a2b431028378ee9ac5a1551b4f.14','49431b4bc15ce5064d344a9a');
INSERT INTO "ramet_memos" VALUES('1a2b43102a66dfe478af01f866f','4c0ffdc38c5639fef0e1dbd8');
INSERT INTO "ramet_memos" VALUES('1a2b43102a66dfe478af01f866f.14','4c0ffdc38c5639fef0e1dbd8');
INSERT INTO "ramet_memos" VALUES('1a2b43102d037c2c79592300a00','dfef7331e6b8416847207428');
INSERT INTO "ramet_memos" VALUES('1a2b43102d037c2c79592300a00.14','dfef7331e6b8416847207428');
INSERT INTO "ramet_memos" VALUES('1a2b431030478d7d0390697a198','a2d461cf03e1849ba8076b62');
INSERT INTO "ramet_memos" VALUES('1a2b431030478d7d0390697a198.14','a2d461cf03e1849ba8076b62');
INSERT INTO "ramet_memos" VALUES('1a2b4310337144517756c3947e8','a37211562d88c21b4d9d335f');
INSERT INTO "ramet_memos" VALUES('1a2b4310337144517756c3947e8.14','a37211562d88c21b4d9d335f');
INSERT INTO "ramet_memos" VALUES('1a2b431036742163f3a8f04332a','00af26d845f36e4f50c5d9be');
INSERT INTO "ramet_memos" VALUES('1a2b431036742163f3a8f04332a.14','00af26d845f36e4f50c5d9be');
INSERT INTO "ramet_memos" VALUES('1a2b431038e7160f14004d83904','9df36e1e23ae4dc57ddf7cc6');
INSERT INTO "ramet_memos" VALUES('1a2b431038e7160f14004d83904.14','9df36e1e23ae4dc57ddf7cc6');
INSERT INTO "ramet_memos" VALUES('1a2b43103b20d4a949240236521','f146bc896ec3cde3fa14620b');
INSERT INTO "ramet_memos" VALUES('1a2b43103b20d4a949240236521.14','f146bc896ec3cde3fa14620b');
INSERT INTO "ramet_memos" VALUES('1a2b43103e202b740bc4f6582db','b44d66a1b8fc0222cd97d5ab');
INSERT INTO "ramet_memos" VALUES('1a2b43103e202b740bc4f6582db.14','b44d66a1b8fc0222cd97d5ab');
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
INSERT INTO "ramet_receipts" VALUES('1a2b4310467203a98f7ee17319eab1d559c9e388182');
INSERT INTO "ramet_receipts" VALUES('1a2b431048024c85d69a8d6240aeac8b5b7218f54a3');
INSERT INTO "ramet_receipts" VALUES('1a2b431049123910ec73abf207a60f642f866d3f832');
INSERT INTO "ramet_receipts" VALUES('1a2b43104b35187008a617c755c0801fbe07fb343f6');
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
CREATE TABLE ramet_stream_items (
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    place BIGINT NOT NULL,                -- its offset, from 1
    seq BIGINT NOT NULL,                  -- the event that wrote it, or that called its activity
    attempt BIGINT,                       -- NULL if workflow code wrote it
    payload TEXT NOT NULL,
    PRIMARY KEY (key, name, place)
);
CREATE TABLE ramet_stream_writers (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    execution TEXT NOT NULL,
    attempt BIGINT NOT NULL,
    PRIMARY KEY (key, seq, execution)
);
CREATE TABLE ramet_streams (
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    items BIGINT NOT NULL,
    PRIMARY KEY (key, name)
);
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
CREATE TABLE ramet_tickets (
    key TEXT NOT NULL,
    ticket TEXT NOT NULL,
    id TEXT NOT NULL,
    number BIGINT NOT NULL,               -- counts the instance's keys, and is 0 without one
    outcome TEXT NOT NULL,               -- 'open' while a request has no answer
    expires_at DOUBLE PRECISION,          -- for an answer that no key can ask for again
    payload TEXT,
    PRIMARY KEY (key, ticket)
);
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:7580',1.79831944024519586565e+09,1.79831944525860500331e+09,1,5.0);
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
CREATE INDEX instances_by_creation ON ramet_instances (created_at);
CREATE INDEX memos_by_field ON ramet_memos (field, key);
CREATE INDEX holds_of_code ON ramet_holds (key) WHERE call = 0;
CREATE INDEX schedules_due ON ramet_schedules (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX schedules_waiting ON ramet_schedules (waits_for) WHERE waits_for IS NOT NULL;
CREATE INDEX schedules_by_seen ON ramet_schedules (seen_at);
CREATE INDEX tickets_by_id ON ramet_tickets (id, ticket) WHERE number > 0;
CREATE INDEX tickets_by_number ON ramet_tickets (key, number) WHERE number > 0;
CREATE INDEX tickets_open ON ramet_tickets (key) WHERE outcome = 'open';
CREATE INDEX tickets_by_expiry ON ramet_tickets (expires_at) WHERE expires_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ramet_workers',1);
INSERT INTO "sqlite_sequence" VALUES('ramet_inbox',5);
COMMIT;
