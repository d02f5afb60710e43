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
CREATE TABLE ramet_fences (worker BIGINT PRIMARY KEY, batch BIGINT NOT NULL);
INSERT INTO "ramet_fences" VALUES(1,59);
CREATE TABLE ramet_heartbeats (
    key TEXT NOT NULL,
    call BIGINT NOT NULL,
    activity TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    worker BIGINT,                        -- NULL once the attempt has ended
    overruns INTEGER NOT NULL,
    succeeded INTEGER NOT NULL,
    checkpoint TEXT,
    PRIMARY KEY (key, call)
);
CREATE TABLE ramet_history (
    key TEXT NOT NULL,
    seq BIGINT NOT NULL,
    run BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    lacks INTEGER NOT NULL DEFAULT 0,
    events TEXT NOT NULL, lowest_call BIGINT NOT NULL DEFAULT 0, highest_call BIGINT NOT NULL DEFAULT 9223372036854775807, large_size BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, seq)
);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e',1,1,1.7986284845394766331e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e',3,1,1.79862848454527020454e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.14',1,1,1.79862848454527020454e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.14',3,1,1.79862848454819583892e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e',6,1,1.79862848454819583892e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]',4,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.17',1,1,1.79862848454819583892e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 8df8edc0-673d-4fb0-a2e2-38dd6e16de0a 0.7517496570970644 2026-12-30T11:01:24.548196+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.17',3,1,1.79862848455046820642e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 8df8edc0-673d-4fb0-a2e2-38dd6e16de0a 0.7517496570970644 2026-12-30T11:01:24.548196+00:00\"}"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122',1,1,1.7986284845560126305e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122',3,1,1.79862848455861902238e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122.14',1,1,1.79862848455861902238e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122.14',3,1,1.79862848456057357795e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122',6,1,1.79862848456057357795e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]',4,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122.17',1,1,1.79862848456057357795e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 61ebfaab-bb9f-4187-b223-d217ad16e86a 0.15053271902808385 2026-12-30T11:01:24.560574+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5ca5961729b5500a122.17',3,1,1.79862848456259226794e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 61ebfaab-bb9f-4187-b223-d217ad16e86a 0.15053271902808385 2026-12-30T11:01:24.560574+00:00\"}"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd',1,1,1.79862848457036900518e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd',3,1,1.7986284845737116337e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd.14',1,1,1.7986284845737116337e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd.14',3,1,1.79862848457547974583e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd',6,1,1.79862848457547974583e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]',4,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd.17',1,1,1.79862848457547974583e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 746a437d-29e9-4da3-ad64-7b150f264a5c 0.6609709004660087 2026-12-30T11:01:24.575480+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd.17',3,1,1.79862848457774281499e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 746a437d-29e9-4da3-ad64-7b150f264a5c 0.6609709004660087 2026-12-30T11:01:24.575480+00:00\"}"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761',1,1,1.79862848458327579496e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761',3,1,1.7986284845857198238e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761.14',1,1,1.7986284845857198238e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761.14',3,1,1.79862848458743810652e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761',6,1,1.79862848458743810652e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]',4,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761.17',1,1,1.79862848458743810652e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter 58c8373a-7ab0-470c-80c4-b42bf7648a71 0.6292151777832949 2026-12-30T11:01:24.587438+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761.17',3,1,1.79862848458929920191e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter 58c8373a-7ab0-470c-80c4-b42bf7648a71 0.6292151777832949 2026-12-30T11:01:24.587438+00:00\"}"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5f07ac592ef120ba760',1,1,1.79862848459307122228e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5f07ac592ef120ba760',3,1,1.79862848459704351426e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5f07ac592ef120ba760.14',1,1,1.79862848459704351426e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5fa48590ed1b7000392',1,1,1.79862848460370779038e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5fa48590ed1b7000392',3,1,1.79862848460666513439e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5fa48590ed1b7000392.14',1,1,1.79862848460666513439e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5fa48590ed1b7000392.14',3,1,1.79862848460849070542e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5fa48590ed1b7000392',6,1,1.79862848460849070542e+09,479,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6086c3b4b54a2e53036',1,1,1.79862848461749601364e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6086c3b4b54a2e53036',3,1,1.79862848462221860878e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6086c3b4b54a2e53036.14',1,1,1.79862848462221860878e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6086c3b4b54a2e53036.14',3,1,1.79862848462389564516e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6086c3b4b54a2e53036',6,1,1.79862848462389564516e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca615619b093457c95974',1,1,1.79862848463119149211e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca615619b093457c95974',3,1,1.79862848463411664962e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca615619b093457c95974.14',1,1,1.79862848463411664962e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca615619b093457c95974.14',3,1,1.79862848463599777218e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca615619b093457c95974',6,1,1.79862848463599777218e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca62001d5b3775d13745b',1,1,1.79862848464193630223e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca62001d5b3775d13745b',3,1,1.79862848464484429353e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca62001d5b3775d13745b.14',1,1,1.79862848464484429353e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca62001d5b3775d13745b.14',3,1,1.79862848464700579641e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca62001d5b3775d13745b',6,1,1.79862848464700579641e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca629446971d8dc1bfa3d',1,1,1.79862848465118265158e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca629446971d8dc1bfa3d',3,1,1.79862848465469741818e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca629446971d8dc1bfa3d.14',1,1,1.79862848465469741818e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca629446971d8dc1bfa3d.14',3,1,1.79862848465699791912e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca629446971d8dc1bfa3d',6,1,1.79862848465699791912e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[],null,null],"retry":{"initial":20.0}}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca629446971d8dc1bfa3d',8,1,1.79862848465878057482e+09,509,'[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0,"unknown":true}]',7,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca638324f6ff7b244a186',1,1,1.79862848466663765908e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca638324f6ff7b244a186',3,1,1.79862848466987514496e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca638324f6ff7b244a186.14',1,1,1.79862848466987514496e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca638324f6ff7b244a186.14',3,1,1.79862848467257022862e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca638324f6ff7b244a186',6,1,1.79862848467257022862e+09,351,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d',1,1,1.79862848467691946027e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d',3,1,1.798628484680454731e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d.14',1,1,1.798628484680454731e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d.14',3,1,1.79862848468222713471e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d',6,1,1.79862848468222713471e+09,479,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d.14',8,1,1.79862848468500733378e+09,383,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]',2,6,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d',9,1,1.79862848468500733378e+09,511,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6434fb8461c9c40189d',11,1,1.79862848468696451187e+09,383,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]',2,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429',1,1,1.79862848469691753391e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429',3,1,1.79862848470096445079e+09,511,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429.14',1,1,1.79862848470096445079e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429.14',3,1,1.79862848470328569412e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429',6,1,1.79862848470328569412e+09,479,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]',4,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429.14',8,1,1.79862848470652651787e+09,375,'[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]',2,6,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429',9,1,1.79862848470652651787e+09,511,'[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]',2,4,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca6570110c297d3854429',11,1,1.79862848470881724356e+09,383,'[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]',2,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66877acfdeabdfea73d',1,1,1.79862848471413159373e+09,351,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66d5159e5e5f02c80e6',1,1,1.79862848471948218349e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896',1,1,1.79862848472603845595e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66d5159e5e5f02c80e6',3,1,1.79862848472964024539e+09,479,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[],null,null]}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66d5159e5e5f02c80e6',5,2,1.79862848472964024539e+09,511,'[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[],null,null],"version":1,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"restart":[["1"],null,null,[],null,null],"paused":0.0,"input_seq":0},{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896',3,1,1.79862848473226857185e+09,511,'[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[],null,null],"step":"each","index":0,"rules":{"max_payload_size":33554432},"parent_close":"cancel","terminated_with_parent":true},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[],null,null],"step":"each","index":1,"rules":{"max_payload_size":33554432},"parent_close":"cancel","terminated_with_parent":true},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]',2,5,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896.14',1,1,1.79862848473226857185e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896.15',1,1,1.79862848473226857185e+09,511,'[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66d5159e5e5f02c80e6',8,2,1.79862848473518466946e+09,479,'[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[],null,null]}]',7,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66d5159e5e5f02c80e6',10,3,1.79862848473518466946e+09,511,'[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[],null,null],"version":1,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"restart":[["1"],null,null,[],null,null],"paused":0.0,"input_seq":0},{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896.14',3,1,1.79862848473659348493e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896.15',3,1,1.79862848473659348493e+09,351,'[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]',2,2,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66f7c99d226d583a896',8,1,1.79862848473659348493e+09,511,'[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]',4,5,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca66d5159e5e5f02c80e6',13,3,1.79862848473947215073e+09,511,'[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]',12,12,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761',9,1,1.79862848474850893021e+09,447,'[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]',7,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761.17',4,1,1.79862848474850893021e+09,447,'[{"kind":"terminated","reason":"its parent terminated ended terminated"}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5e50e062a7a9211f761',11,1,1.79862848475222039225e+09,511,'[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]',7,7,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd',9,1,1.79862848475646448136e+09,495,'[{"kind":"suspended","reason":"a pause"}]',0,0,0);
INSERT INTO "ramet_history" VALUES('1a2c69ca5d83986c4bbd052f8fd.17',4,1,1.79862848475646448136e+09,495,'[{"kind":"suspended","reason":"a pause"}]',0,0,0);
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
    answered TEXT, result TEXT, retry_at DOUBLE PRECISION, retry_may_double INTEGER NOT NULL DEFAULT 0, refusal TEXT,                        -- the token of a retry or a fail that is in the inbox
    PRIMARY KEY (key, call)
);
CREATE TABLE ramet_inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    steers INTEGER NOT NULL,              -- a terminate, suspend or resume: a client may act on it
    binding INTEGER NOT NULL,             -- a client's cancel or terminate: no close may miss it
    parked INTEGER NOT NULL,              -- it waits until a suspension or a block ends
    message TEXT NOT NULL
, token TEXT, signal TEXT);
INSERT INTO "ramet_inbox" VALUES(4,'1a2c69ca5d83986c4bbd052f8fd.17',1.79862848476118087769e+09,0,0,1,'{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}',NULL,'go');
INSERT INTO "ramet_inbox" VALUES(5,'1a2c69ca5ca5961729b5500a122.17',1.79862848480511951449e+09,0,0,0,'{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}',NULL,'go');
CREATE TABLE ramet_inputs (
    workflow TEXT NOT NULL,
    version BIGINT NOT NULL,
    parameters TEXT NOT NULL,
    PRIMARY KEY (workflow, version)
);
INSERT INTO "ramet_inputs" VALUES('graph',1,'[["input", null, false, false]]');
INSERT INTO "ramet_inputs" VALUES('laps',1,'[["lap", {"type": "integer"}, true, false]]');
INSERT INTO "ramet_inputs" VALUES('leaf',1,'[["name", {"type": "string"}, true, false]]');
INSERT INTO "ramet_inputs" VALUES('short_lived',1,'[]');
INSERT INTO "ramet_inputs" VALUES('tree',1,'[["what", {"type": "string"}, true, false], ["ending", {"type": "string"}, true, false]]');
INSERT INTO "ramet_inputs" VALUES('waiter',1,'[["name", {"type": "string"}, true, false]]');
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
    waiting INTEGER NOT NULL DEFAULT 0,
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
, changed_memo TEXT, signals TEXT, urgency INTEGER NOT NULL DEFAULT 0, retain_ids DOUBLE PRECISION, retry_version BIGINT, purging INTEGER NOT NULL DEFAULT 0, deferred BIGINT NOT NULL DEFAULT 0, waits TEXT);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5b35fc4469d7e9d3e5e','running','','tree','',0,1.79862848453174304958e+09,0,0,0,1,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5b35fc4469d7e9d3e5e","id":"running","workflow":"tree","version":1,"queue":"default","at":1798628484.531743,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"running"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.14','running|leaf|0','','leaf','1a2c69ca5b35fc4469d7e9d3e5e',4,1.79862848454527020454e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848454819583892e+09,NULL,NULL,NULL,'{"key":"1a2c69ca5b35fc4469d7e9d3e5e.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.5452702,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5b35fc4469d7e9d3e5e","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}','{"tree":"running"}',NULL,NULL,NULL,NULL,'"running leaf"','[["\"running leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.17','running|waiter|0','','waiter','1a2c69ca5b35fc4469d7e9d3e5e',7,1.79862848454819583892e+09,0,0,0,3,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5b35fc4469d7e9d3e5e.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628484.5481958,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5b35fc4469d7e9d3e5e","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}','{"tree":"running"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"running waiter\""],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5ca5961729b5500a122','signalled','','tree','',0,1.79862848455449986454e+09,0,0,0,1,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5ca5961729b5500a122","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798628484.5544999,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5ca5961729b5500a122.14','signalled|leaf|0','','leaf','1a2c69ca5ca5961729b5500a122',4,1.79862848455861902238e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848456057357795e+09,NULL,NULL,NULL,'{"key":"1a2c69ca5ca5961729b5500a122.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.558619,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5ca5961729b5500a122","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,NULL,'"signalled leaf"','[["\"signalled leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5ca5961729b5500a122.17','signalled|waiter|0','','waiter','1a2c69ca5ca5961729b5500a122',7,1.79862848456057357795e+09,0,0,0,3,1,NULL,NULL,'workflow	default	waiter	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5ca5961729b5500a122.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628484.5605736,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5ca5961729b5500a122","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}','{"tree":"signalled"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"signalled waiter\""],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5d83986c4bbd052f8fd','suspended','','tree','',0,1.79862848456879973412e+09,0,0,0,1,NULL,NULL,NULL,'workflow	default	tree	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5d83986c4bbd052f8fd","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798628484.5687997,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5d83986c4bbd052f8fd.14','suspended|leaf|0','','leaf','1a2c69ca5d83986c4bbd052f8fd',4,1.7986284845737116337e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848457547974583e+09,NULL,NULL,NULL,'{"key":"1a2c69ca5d83986c4bbd052f8fd.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.5737116,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5d83986c4bbd052f8fd","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,NULL,'"suspended leaf"','[["\"suspended leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5d83986c4bbd052f8fd.17','suspended|waiter|0','','waiter','1a2c69ca5d83986c4bbd052f8fd',7,1.79862848457547974583e+09,0,0,0,3,NULL,NULL,NULL,'workflow	default	waiter	1','suspended','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5d83986c4bbd052f8fd.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628484.5754797,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5d83986c4bbd052f8fd","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}','{"tree":"suspended"}',NULL,NULL,NULL,'{"progress":"1"}',NULL,'[["\"suspended waiter\""],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5e50e062a7a9211f761','terminated','','tree','',0,1.79862848458169317248e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79862848474850893021e+09,NULL,NULL,'an emergency','{"key":"1a2c69ca5e50e062a7a9211f761","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798628484.5816932,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[],null,null],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated","call":2}],"children":[["1a2c69ca5e50e062a7a9211f761.14","terminated was terminated"]]}','{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}',NULL,NULL,'[["\"leaf\"","\"wait\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5e50e062a7a9211f761.14','terminated|leaf|0','','leaf','1a2c69ca5e50e062a7a9211f761',4,1.7986284845857198238e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848458743810652e+09,NULL,NULL,NULL,'{"key":"1a2c69ca5e50e062a7a9211f761.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.5857198,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5e50e062a7a9211f761","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}','{"tree":"terminated"}',NULL,NULL,NULL,NULL,'"terminated leaf"','[["\"terminated leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5e50e062a7a9211f761.17','terminated|waiter|0','','waiter','1a2c69ca5e50e062a7a9211f761',7,1.79862848458743810652e+09,0,0,0,0,NULL,NULL,NULL,'','terminated','failed',1,1,0,1,0,1.79862848474850893021e+09,NULL,NULL,'its parent terminated ended terminated','{"key":"1a2c69ca5e50e062a7a9211f761.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628484.587438,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5e50e062a7a9211f761","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}','{"tree":"terminated"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"terminated waiter 58c8373a-7ab0-470c-80c4-b42bf7648a71 0.6292151777832949 2026-12-30T11:01:24.587438+00:00\""],null,null,[],null,null],"result":"{\"name\":\"terminated waiter 58c8373a-7ab0-470c-80c4-b42bf7648a71 0.6292151777832949 2026-12-30T11:01:24.587438+00:00\"}","reason":"terminated|waiter|0 was terminated","call":2}]}','{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}','{"progress":"1"}',NULL,'[["\"terminated waiter\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5f07ac592ef120ba760','attempt','','tree','',0,1.7986284845921018124e+09,0,0,0,1,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5f07ac592ef120ba760","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798628484.5921018,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"slow to make\"","\"return\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca5f07ac592ef120ba760.14','attempt|leaf|0','','leaf','1a2c69ca5f07ac592ef120ba760',4,1.79862848459704351426e+09,0,0,0,0,1,NULL,NULL,'workflow	default	leaf	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca5f07ac592ef120ba760.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.5970435,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5f07ac592ef120ba760","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}','{"tree":"attempt"}',NULL,NULL,NULL,NULL,NULL,'[["\"attempt slow to make\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5fa48590ed1b7000392','compensating','','tree','',0,1.79862848460219502443e+09,0,0,0,0,1,NULL,NULL,'','compensating','in_progress',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2c69ca5fa48590ed1b7000392","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798628484.602195,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"compensating"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"slow to undo\"","\"fail\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca5fa48590ed1b7000392.14','compensating|leaf|0','','leaf','1a2c69ca5fa48590ed1b7000392',4,1.79862848460666513439e+09,0,0,0,0,1,NULL,NULL,'','compensating','in_progress',1,1,0,0,0,NULL,NULL,NULL,'LookupError: the check failed','{"key":"1a2c69ca5fa48590ed1b7000392.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6066651,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca5fa48590ed1b7000392","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}','{"tree":"compensating"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"compensating slow to undo\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6086c3b4b54a2e53036','timer','','tree','',0,1.7986284846163260937e+09,0,0,0,0,NULL,1.79862850462389564512e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca6086c3b4b54a2e53036","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798628484.616326,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"timer"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"sleep\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6086c3b4b54a2e53036.14','timer|leaf|0','','leaf','1a2c69ca6086c3b4b54a2e53036',4,1.79862848462221860878e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848462389564516e+09,NULL,NULL,NULL,'{"key":"1a2c69ca6086c3b4b54a2e53036.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6222186,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca6086c3b4b54a2e53036","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}','{"tree":"timer"}',NULL,NULL,NULL,NULL,'"timer leaf"','[["\"timer leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca615619b093457c95974','hibernating','','tree','',0,1.79862848462971329681e+09,0,0,0,0,NULL,4.95222848463599777226e+09,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca615619b093457c95974","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798628484.6297133,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca615619b093457c95974.14','hibernating|leaf|0','','leaf','1a2c69ca615619b093457c95974',4,1.79862848463411664962e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848463599777218e+09,NULL,NULL,NULL,'{"key":"1a2c69ca615619b093457c95974.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6341166,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca615619b093457c95974","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}','{"tree":"hibernating"}',NULL,NULL,NULL,NULL,'"hibernating leaf"','[["\"hibernating leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca62001d5b3775d13745b','deadline','','tree','',0,1.79862848464074897769e+09,0,0,0,0,NULL,1.79862850464074897766e+09,1.79862850464074897766e+09,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca62001d5b3775d13745b","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798628484.640749,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"hibernate\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca62001d5b3775d13745b.14','deadline|leaf|0','','leaf','1a2c69ca62001d5b3775d13745b',4,1.79862848464484429353e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848464700579641e+09,NULL,NULL,NULL,'{"key":"1a2c69ca62001d5b3775d13745b.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6448443,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca62001d5b3775d13745b","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}','{"tree":"deadline"}',NULL,NULL,NULL,NULL,'"deadline leaf"','[["\"deadline leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca629446971d8dc1bfa3d','back-off','','tree','',0,1.79862848464999055858e+09,0,0,0,0,1,NULL,NULL,'workflow	default	tree	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca629446971d8dc1bfa3d","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798628484.6499906,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"retry\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca629446971d8dc1bfa3d.14','back-off|leaf|0','','leaf','1a2c69ca629446971d8dc1bfa3d',4,1.79862848465469741818e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848465699791912e+09,NULL,NULL,NULL,'{"key":"1a2c69ca629446971d8dc1bfa3d.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6546974,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca629446971d8dc1bfa3d","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}','{"tree":"back-off"}',NULL,NULL,NULL,NULL,'"back-off leaf"','[["\"back-off leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca638324f6ff7b244a186','completed','','tree','',0,1.79862848466454410554e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848467257022862e+09,NULL,NULL,NULL,'{"key":"1a2c69ca638324f6ff7b244a186","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798628484.664544,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"done"','[["\"leaf\"","\"return\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca638324f6ff7b244a186.14','completed|leaf|0','','leaf','1a2c69ca638324f6ff7b244a186',4,1.79862848466987514496e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848467257022862e+09,NULL,NULL,NULL,'{"key":"1a2c69ca638324f6ff7b244a186.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6698751,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca638324f6ff7b244a186","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}','{"tree":"completed"}',NULL,NULL,NULL,NULL,'"completed leaf"','[["\"completed leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6434fb8461c9c40189d','failed','','tree','',0,1.7986284846755228043e+09,0,0,0,0,NULL,NULL,NULL,'','failed','completed',1,1,0,0,0,1.79862848468696451187e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2c69ca6434fb8461c9c40189d","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798628484.6755228,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"failed"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"leaf\"","\"fail\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6434fb8461c9c40189d.14','failed|leaf|0','','leaf','1a2c69ca6434fb8461c9c40189d',4,1.798628484680454731e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','completed',1,1,0,0,0,1.79862848468500733378e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2c69ca6434fb8461c9c40189d.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.6804547,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca6434fb8461c9c40189d","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}','{"tree":"failed"}',NULL,NULL,'{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"failed leaf\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6570110c297d3854429','stranded','','tree','',0,1.79862848469539785382e+09,0,0,0,0,NULL,NULL,NULL,'','failed','partial',1,1,0,1,0,1.79862848470881724356e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2c69ca6570110c297d3854429","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798628484.6953979,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}','{"tree":"stranded"}',NULL,NULL,'{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}',NULL,NULL,'[["\"stuck\"","\"fail\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6570110c297d3854429.14','stranded|leaf|0','','leaf','1a2c69ca6570110c297d3854429',4,1.79862848470096445079e+09,0,0,0,0,NULL,NULL,NULL,'','cancelled','partial',1,1,0,1,0,1.79862848470652651787e+09,NULL,NULL,'LookupError: the check failed','{"key":"1a2c69ca6570110c297d3854429.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.7009645,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca6570110c297d3854429","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}','{"tree":"stranded"}',NULL,'{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[],null,null],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck","call":2}]}','{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}',NULL,NULL,'[["\"stranded stuck\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca66877acfdeabdfea73d','expired','','short_lived','',0,1.79862848471265959738e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,0,0,1.79862848471413159373e+09,1.7986285047141315937e+09,NULL,NULL,'{"key":"1a2c69ca66877acfdeabdfea73d","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798628484.7126596,"rules":{"retain_completed":20.0,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,'null','[[],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca66d5159e5e5f02c80e6','continued','','laps','',0,1.79862848471798682215e+09,0,0,0,3,1,NULL,NULL,'workflow	default	laps	1','running','none',3,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca66d5159e5e5f02c80e6","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798628484.7179868,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[["1"],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca66f7c99d226d583a896','graph','','graph','',0,1.79862848471908664703e+09,0,0,0,3,1,NULL,NULL,'workflow	default	graph	1','running','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca66f7c99d226d583a896","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798628484.7190866,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,'{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}',NULL,'[[],null,null,[],null,null]',NULL,'{"waiting_for":[{"name":"go"}]}',0,NULL,NULL,0,0,'{"passive":true}');
INSERT INTO "ramet_instances" VALUES('1a2c69ca66f7c99d226d583a896.14','graph|each|0','','leaf','1a2c69ca66f7c99d226d583a896',4,1.79862848473226857185e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848473659348493e+09,NULL,NULL,NULL,'{"key":"1a2c69ca66f7c99d226d583a896.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798628484.7322686,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca66f7c99d226d583a896","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}',NULL,NULL,NULL,NULL,NULL,'"graph a"','[["\"graph a\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca66f7c99d226d583a896.15','graph|each|1','','leaf','1a2c69ca66f7c99d226d583a896',5,1.79862848473226857185e+09,0,0,0,0,NULL,NULL,NULL,'','completed','none',1,1,0,1,0,1.79862848473659348493e+09,NULL,NULL,NULL,'{"key":"1a2c69ca66f7c99d226d583a896.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798628484.7322686,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69ca66f7c99d226d583a896","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}',NULL,NULL,NULL,NULL,NULL,'"graph b"','[["\"graph b\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
INSERT INTO "ramet_instances" VALUES('1a2c69ca6ef305adf4c8c62eb70','pending','','tree','',0,1.7986284848470516205e+09,0,0,0,0,NULL,1.7986284848470516205e+09,NULL,'workflow	default	tree	1','pending','none',1,1,1,0,0,NULL,NULL,NULL,NULL,'{"key":"1a2c69ca6ef305adf4c8c62eb70","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798628484.8470516,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}',NULL,NULL,NULL,NULL,NULL,NULL,'[["\"leaf\"","\"return\""],null,null,[],null,null]',NULL,NULL,0,NULL,NULL,0,0,NULL);
CREATE TABLE ramet_kept_ids (
    digest TEXT PRIMARY KEY,
    key TEXT NOT NULL,
    run BIGINT NOT NULL,
    state TEXT NOT NULL,
    parent_key TEXT NOT NULL,
    parent_call BIGINT NOT NULL,
    expires_at DOUBLE PRECISION
);
CREATE TABLE ramet_large_values (
    key TEXT NOT NULL,
    number BIGINT NOT NULL,
    base BIGINT,                          -- the value that this is a delta of, if any
    payload TEXT NOT NULL,
    PRIMARY KEY (key, number)
);
CREATE TABLE ramet_limit_checks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    due_at DOUBLE PRECISION NOT NULL
, lender TEXT);
CREATE TABLE ramet_limit_pauses (
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL
, key TEXT NOT NULL DEFAULT '', serial BIGINT NOT NULL DEFAULT 0, since DOUBLE PRECISION NOT NULL DEFAULT 0);
CREATE TABLE ramet_limit_starts (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    at DOUBLE PRECISION                   -- NULL until the work is known to have begun
, number BIGINT NOT NULL DEFAULT 0);
CREATE TABLE ramet_limits (
    name TEXT PRIMARY KEY,
    declared TEXT NOT NULL,
    concurrency BIGINT,
    rate BIGINT,
    per DOUBLE PRECISION
, paused INTEGER NOT NULL DEFAULT 0);
CREATE TABLE ramet_memos (key TEXT NOT NULL, field TEXT NOT NULL, PRIMARY KEY (key, field));
INSERT INTO "ramet_memos" VALUES('1a2c69ca5b35fc4469d7e9d3e5e','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.14','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5b35fc4469d7e9d3e5e.17','dfb7819d7ab8ede7dfb148cd');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5ca5961729b5500a122','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5ca5961729b5500a122.14','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5ca5961729b5500a122.17','1dae90b67cc2b945d888bdac');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5d83986c4bbd052f8fd','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5d83986c4bbd052f8fd.14','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5d83986c4bbd052f8fd.17','bb6c685a87d35ef15e7d1fe8');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5e50e062a7a9211f761','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5e50e062a7a9211f761.14','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5e50e062a7a9211f761.17','6e04108278b9e20d15bb8b6d');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5f07ac592ef120ba760','49431b4bc15ce5064d344a9a');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5f07ac592ef120ba760.14','49431b4bc15ce5064d344a9a');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5fa48590ed1b7000392','4c0ffdc38c5639fef0e1dbd8');
INSERT INTO "ramet_memos" VALUES('1a2c69ca5fa48590ed1b7000392.14','4c0ffdc38c5639fef0e1dbd8');
INSERT INTO "ramet_memos" VALUES('1a2c69ca6086c3b4b54a2e53036','dfef7331e6b8416847207428');
INSERT INTO "ramet_memos" VALUES('1a2c69ca6086c3b4b54a2e53036.14','dfef7331e6b8416847207428');
INSERT INTO "ramet_memos" VALUES('1a2c69ca615619b093457c95974','a2d461cf03e1849ba8076b62');
INSERT INTO "ramet_memos" VALUES('1a2c69ca615619b093457c95974.14','a2d461cf03e1849ba8076b62');
INSERT INTO "ramet_memos" VALUES('1a2c69ca62001d5b3775d13745b','a37211562d88c21b4d9d335f');
INSERT INTO "ramet_memos" VALUES('1a2c69ca62001d5b3775d13745b.14','a37211562d88c21b4d9d335f');
INSERT INTO "ramet_memos" VALUES('1a2c69ca629446971d8dc1bfa3d','00af26d845f36e4f50c5d9be');
INSERT INTO "ramet_memos" VALUES('1a2c69ca629446971d8dc1bfa3d.14','00af26d845f36e4f50c5d9be');
INSERT INTO "ramet_memos" VALUES('1a2c69ca638324f6ff7b244a186','9df36e1e23ae4dc57ddf7cc6');
INSERT INTO "ramet_memos" VALUES('1a2c69ca638324f6ff7b244a186.14','9df36e1e23ae4dc57ddf7cc6');
INSERT INTO "ramet_memos" VALUES('1a2c69ca6434fb8461c9c40189d','f146bc896ec3cde3fa14620b');
INSERT INTO "ramet_memos" VALUES('1a2c69ca6434fb8461c9c40189d.14','f146bc896ec3cde3fa14620b');
INSERT INTO "ramet_memos" VALUES('1a2c69ca6570110c297d3854429','b44d66a1b8fc0222cd97d5ab');
INSERT INTO "ramet_memos" VALUES('1a2c69ca6570110c297d3854429.14','b44d66a1b8fc0222cd97d5ab');
CREATE TABLE ramet_meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "ramet_meta" VALUES('format','3');
INSERT INTO "ramet_meta" VALUES('token secret','ce65764d9b327910cd72e1f77f01d90fafcdc4ad26e9151e12f0f88e7aaaa1d4');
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
INSERT INTO "ramet_offers" VALUES(1,'workflow		ramet.on_success	1');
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
CREATE TABLE "ramet_past_runs" (
    key TEXT NOT NULL,
    until_seq BIGINT NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL,
    carried TEXT NOT NULL,                -- the calls of the children that were still open
    PRIMARY KEY (key, until_seq)
);
CREATE TABLE ramet_pending (
    key TEXT NOT NULL,
    call BIGINT NOT NULL,
    undo BIGINT NOT NULL,                 -- the event that started the undo, or 0 for the call
    id TEXT NOT NULL,
    activity TEXT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (key, call)
);
CREATE TABLE ramet_places (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    depth INTEGER NOT NULL,
    is_instance INTEGER NOT NULL, number BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial, name, limit_key)
);
CREATE TABLE ramet_receipts (receipt TEXT PRIMARY KEY);
INSERT INTO "ramet_receipts" VALUES('1a2c69ca68a2cd0c62ca5c24cbb457fcf16674e7b0e');
INSERT INTO "ramet_receipts" VALUES('1a2c69ca69248518ef30d30608bb7b68b761e567dc2');
INSERT INTO "ramet_receipts" VALUES('1a2c69ca6993b32453108ca582d895a2f3b719b5924');
INSERT INTO "ramet_receipts" VALUES('1a2c69ca6c57501fdefdb9fa2b2816cadc6154e3a0b');
CREATE TABLE ramet_result_types (need TEXT PRIMARY KEY, schema TEXT NOT NULL);
INSERT INTO "ramet_result_types" VALUES('activity	default	flaky','{"type": "integer"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	graph/plan','{"items": {"type": "string"}, "type": "array"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	graph/summarise','{"type": "string"}');
INSERT INTO "ramet_result_types" VALUES('activity	default	make','{"properties": {"name": {"title": "Name", "type": "string"}}, "required": ["name"], "title": "Thing", "type": "object"}');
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
    task TEXT NOT NULL, blocked TEXT, urgency INTEGER NOT NULL DEFAULT 0, place_state INTEGER NOT NULL DEFAULT 0,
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
CREATE TABLE ramet_waiters (
    key TEXT NOT NULL,
    serial BIGINT NOT NULL,
    is_instance INTEGER NOT NULL,
    root TEXT NOT NULL,
    name TEXT NOT NULL,
    limit_key TEXT NOT NULL,
    urgency INTEGER NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    limits TEXT NOT NULL, limits_hash BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (key, serial)
);
CREATE TABLE ramet_workers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    started_at DOUBLE PRECISION NOT NULL,
    expires_at DOUBLE PRECISION NOT NULL
, renewals BIGINT NOT NULL DEFAULT 0, duration DOUBLE PRECISION NOT NULL DEFAULT 0
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK (duration > 0));
INSERT INTO "ramet_workers" VALUES(1,'localhost:24902',1.79862848452902817728e+09,1.79862848953107476229e+09,1,5.0);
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
CREATE INDEX ended_runs_by_expiry ON "ramet_past_runs" (expires_at);
CREATE INDEX inbox_by_target ON ramet_inbox (target);
CREATE INDEX inbox_unread ON ramet_inbox (binding DESC, id) WHERE parked = 0;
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
CREATE INDEX instances_by_urgency ON ramet_instances (urgency DESC, not_before)
    WHERE urgency <> 0 AND not_before IS NOT NULL;
CREATE INDEX tasks_to_claim ON ramet_tasks (need, urgency DESC, queued_at)
    WHERE owner IS NULL AND crashes < 3 AND place_state < 2;
CREATE INDEX tasks_placed ON ramet_tasks (place_state) WHERE place_state = 1;
CREATE INDEX tasks_delayed ON ramet_tasks (queued_at) WHERE place_state = 3;
CREATE INDEX waiters_in_order ON ramet_waiters (name, limit_key, urgency DESC, since, key, serial);
CREATE INDEX waiters_by_tree ON ramet_waiters (name, limit_key, root, urgency DESC, since, key, serial);
CREATE INDEX limit_starts_by_work ON ramet_limit_starts (key, serial);
CREATE INDEX limit_starts_by_limit ON ramet_limit_starts (name, limit_key, at);
CREATE INDEX limit_pauses_by_limit ON ramet_limit_pauses (name, limit_key, until);
CREATE INDEX limit_checks_due ON ramet_limit_checks (due_at, id);
CREATE INDEX limit_checks_by_limit ON ramet_limit_checks (name, limit_key);
CREATE INDEX heartbeats_overrunning ON ramet_heartbeats (key, call) WHERE overruns = 1;
CREATE INDEX heartbeats_unfinished ON ramet_heartbeats (key, call) WHERE succeeded = 0;
CREATE INDEX kept_ids_by_expiry ON ramet_kept_ids (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX places_by_number ON ramet_places (name, limit_key, number, depth);
CREATE INDEX places_of_instances ON ramet_places (name, limit_key, key) WHERE is_instance = 1;
CREATE INDEX limit_starts_by_number ON ramet_limit_starts (name, limit_key, number);
CREATE INDEX waiters_by_limits ON ramet_waiters (name, limit_key, limits_hash);
CREATE INDEX limit_pauses_by_work ON ramet_limit_pauses (key, serial);
CREATE INDEX instances_deferring ON ramet_instances (key) WHERE deferred > 0;
CREATE INDEX large_values_by_base ON ramet_large_values (key, base) WHERE base IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ramet_workers',1);
INSERT INTO "sqlite_sequence" VALUES('ramet_inbox',5);
COMMIT;
