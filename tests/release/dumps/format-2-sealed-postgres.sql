SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA dumped_schema;
CREATE TABLE dumped_schema.declarations (
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    value text NOT NULL
);
CREATE TABLE dumped_schema.declarers (
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    worker bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.ended_runs (
    key text NOT NULL COLLATE pg_catalog."C",
    until_seq bigint NOT NULL,
    expires_at double precision NOT NULL,
    carried text NOT NULL
);
CREATE TABLE dumped_schema.fences (
    worker bigint NOT NULL,
    batch bigint NOT NULL
);
CREATE TABLE dumped_schema.heartbeats (
    key text NOT NULL COLLATE pg_catalog."C",
    call bigint NOT NULL,
    activity text NOT NULL,
    at double precision NOT NULL,
    worker bigint,
    overruns integer NOT NULL,
    succeeded integer NOT NULL,
    checkpoint text
);
CREATE TABLE dumped_schema.history (
    key text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    run bigint NOT NULL,
    at double precision NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    events text NOT NULL
);
CREATE TABLE dumped_schema.holds (
    key text NOT NULL COLLATE pg_catalog."C",
    call bigint NOT NULL,
    seq bigint NOT NULL,
    id text NOT NULL,
    since double precision NOT NULL,
    activity text,
    failure text NOT NULL,
    cause text NOT NULL COLLATE pg_catalog."C",
    rewind_to bigint,
    answered text
);
CREATE TABLE dumped_schema.inbox (
    id bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    at double precision NOT NULL,
    steers integer NOT NULL,
    binding integer NOT NULL,
    parked integer NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    message text NOT NULL
);
ALTER TABLE dumped_schema.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dumped_schema.inputs (
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    parameters text NOT NULL
);
CREATE TABLE dumped_schema.instances (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    retired text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    parent_key text NOT NULL COLLATE pg_catalog."C",
    parent_call bigint NOT NULL,
    created_at double precision NOT NULL,
    overflow integer NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    swept_until bigint DEFAULT 0 NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    owner bigint,
    not_before double precision,
    deadline double precision,
    need text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    compensation text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    version bigint NOT NULL,
    listening integer NOT NULL,
    has_effects integer NOT NULL,
    live_from bigint NOT NULL,
    closed_at double precision,
    expires_at double precision,
    blocked text,
    cause text,
    start text NOT NULL,
    memo text,
    patches text,
    stranded text,
    failure text,
    published text,
    output text,
    input text NOT NULL,
    changed_memo text,
    signals text,
    urgency integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000', fillfactor='50');
CREATE TABLE dumped_schema.limit_checks (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    due_at double precision NOT NULL
);
ALTER TABLE dumped_schema.limit_checks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.limit_checks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dumped_schema.limit_pauses (
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    until double precision NOT NULL
);
CREATE TABLE dumped_schema.limit_starts (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    at double precision
);
CREATE TABLE dumped_schema.limits (
    name text NOT NULL COLLATE pg_catalog."C",
    declared text NOT NULL,
    concurrency bigint,
    rate bigint,
    per double precision
);
CREATE TABLE dumped_schema.memos (
    key text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.meta (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE dumped_schema.offers (
    worker bigint NOT NULL,
    need text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.places (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    place text NOT NULL COLLATE pg_catalog."C",
    depth integer NOT NULL,
    is_instance integer NOT NULL
);
CREATE TABLE dumped_schema.receipts (
    token text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.schedules (
    name text NOT NULL COLLATE pg_catalog."C",
    due_at double precision,
    waits_for text COLLATE pg_catalog."C",
    seen_at double precision NOT NULL,
    digest text,
    problem text,
    settings text NOT NULL,
    progress text NOT NULL,
    input text NOT NULL
);
CREATE TABLE dumped_schema.shapes (
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    shape text NOT NULL
);
CREATE TABLE dumped_schema.stream_items (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    place bigint NOT NULL,
    seq bigint NOT NULL,
    attempt bigint,
    payload text NOT NULL
);
CREATE TABLE dumped_schema.stream_writers (
    key text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    execution text NOT NULL COLLATE pg_catalog."C",
    attempt bigint NOT NULL
);
CREATE TABLE dumped_schema.streams (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    items bigint NOT NULL
);
CREATE TABLE dumped_schema.tasks (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    need text COLLATE pg_catalog."C",
    owner bigint,
    queued_at double precision NOT NULL,
    began integer NOT NULL,
    recall integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    task text NOT NULL,
    blocked text,
    urgency integer DEFAULT 0 NOT NULL,
    standing integer DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.tickets (
    key text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    outcome text NOT NULL COLLATE pg_catalog."C",
    expires_at double precision,
    payload text
);
CREATE TABLE dumped_schema.waiters (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    is_instance integer NOT NULL,
    root text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    urgency integer NOT NULL,
    since double precision NOT NULL,
    limits text NOT NULL
);
CREATE TABLE dumped_schema.workers (
    id bigint NOT NULL,
    name text NOT NULL,
    started_at double precision NOT NULL,
    expires_at double precision NOT NULL,
    renewals bigint DEFAULT 0 NOT NULL,
    duration double precision DEFAULT 0 NOT NULL,
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK ((duration > (0)::double precision))
);
ALTER TABLE dumped_schema.workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO dumped_schema.declarations VALUES ('limit', 'one at a time', '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}', 2, '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}');
INSERT INTO dumped_schema.declarations VALUES ('limit', '', '', 5, '');
INSERT INTO dumped_schema.declarations VALUES ('schedule', '', '', 1, '');
INSERT INTO dumped_schema.declarers VALUES ('limit', '', 1, '');
INSERT INTO dumped_schema.declarers VALUES ('limit', 'one at a time', 1, '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}');
INSERT INTO dumped_schema.fences VALUES (1, 21);
INSERT INTO dumped_schema.heartbeats VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 2, 'export', 1798514662.4509645, 1, 0, 0, 'dumps99yNJ4uqUhpNsGXMFj+2S3ri49dFEVMWpCFeZVx+1a2bfd3d9bf6d933c8c79ad626b');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d949624270370f13a787', 1, 1, 1798514661.7321677, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsQpWSd7ADHKVnSjCFds0/KxvJ4gLPWnZcpPRe+wft1aK0FqDWa7fNZ7PrEVsbcw==1a2bfd3d949624270370f13a787"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d949624270370f13a787', 3, 1, 1798514661.7477217, 0, '[{"kind":"activity_completed","call":2,"result":"dumpsuYK2/eomUEbtxzwrjfp4XqNACtcqXrwlK5xdxJIn3GqGIigoxp/VX3yoneVppD2IKt1NlPnkAw==1a2bfd3d949624270370f13a787"},{"kind":"activity_scheduled","activity":"call_gateway","arguments":[[],null,null,[]],"retry":{"attempts":1}}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d949624270370f13a787', 5, 1, 1798514661.7504904, 0, '[{"kind":"activity_held","call":4,"failure":"dumpsFjqgf3Iby2lCnD+WytO1FQg9i0zaXz/0tp4ytU3ltQ5cw/Cqtvax/mWQgyowWMFi4ejlhRRoAsjxvWFCR/ryRULxg3Ts6L8qSl5UuB6SrpDsRmGmnlJ6DyNnhUTC1i4rV9sM04A+clKFlw0FMBtnmTy95PtugXWsrhqnyJlWkAHrHvdkWdMmvTFJFQ606RDWruIjqXwhoeA+ZnP9UUrMFY16gXKSPrK4Ld5LSRUlPX48tMIwajDguZ/8ap+Rp2pLjJ4ukK8KbDBa1GnJ0ZA+MBj60jAjraL6KzJStv+oZdqzahkNCv1V4omBQQbPsvToVo/SR2Zk1a2bfd3d949624270370f13a787"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d9822e7391fc225dcb5e', 1, 1, 1798514661.765343, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsxcM6Y8gtcNwyYHQjoUT+JdFYquNZ34XyI3ANX58KoVu0RCcVHyBvS/rX1a2bfd3d9822e7391fc225dcb5e"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d9822e7391fc225dcb5e', 3, 1, 1798514661.781211, 0, '[{"kind":"activity_completed","call":2,"result":"dumpseF7LZppjsxe0jUsbG4y1WwLoNLZMOdAYzneruSQgnv6R4gxaWy+r+/tTXb+kVGWBsuOB1a2bfd3d9822e7391fc225dcb5e"},{"kind":"code_held","failure":"dumpsbNy9eK+5j1TwE84aQQnwZ/ktnRYQd8AFNiWsjr4HwY/2Z+Lth8F1Dpuyj9yTmjpfX0ohBZ3SOLl6h0Us8t2IaIK8EsgLZlpTAR/9ea5e/UmvBFoITL3JjcmxKHgIK5Ld79h8lI2QBgZzAatUeZ7RTnDEzHyWOcUpPMLHY/VRq05di9lvRcShz2BCtf2rktI5XEXoD1zVtw7NSlv2vM54ID3TLP65eEg11oVki8kVRKrVi24Q4EyVSaQjlmPgKOuYJ+fbRe+LTtQ=1a2bfd3d9822e7391fc225dcb5e","step":3}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 1, 1, 1798514661.7882879, 0, '[{"kind":"signal_received","name":"go","payload":"dumpsngXE1Sm5JusCUvslpG7mfKpYIRlpgFeyRK75K+1UFTSXhILXfFsrLw==1a2bfd3d99b076f800f39215c32"},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsqgcK1aU+l6vrTEuzMCESm7OTUvMZPggT3omPXe2clClVHm8kzUBCB79UXQ==1a2bfd3d99b076f800f39215c32"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 4, 1, 1798514661.7991304, 0, '[{"kind":"activity_completed","call":3,"result":"dumps7IHRqtJJczsf/X5Vs/F+yHXKa6LR+hOsi9bvdtTBFKRQQxL8pQd7ORwBdSFvCVfKDeWm2A==1a2bfd3d99b076f800f39215c32"},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsK39Gx5BgQubeowx3P2ZjPqJtPX8xW7v5HGeWb24xO4Q0PsuYdNr7KsVIaAtF1S7hZQltEFMiCw==1a2bfd3d99b076f800f39215c32"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 6, 1, 1798514661.8014836, 0, '[{"kind":"activity_completed","call":5,"result":"dumpsDmNk+hS8S7pKKW/qa6DK61YnHiBhVE07borW+otRyt/xsGmRFz0snWkzwmX0j2alfTtZ2NVgHCweq8YNIcb94g==1a2bfd3d99b076f800f39215c32"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 7, 1, 1798514661.8133037, 0, '[{"kind":"rewound","to":1,"reason":"requested by a client","token":"1a2bfd3d9ae016ac55d3c13a4a1","number":1,"commands":0,"step":0,"signals":false},{"kind":"undo_scheduled","call":5,"cause":"dumpsrT3gLtXOH3ylHwjQVdI9Mpq839FSwCMfuMX/9PLcNuKB/YxZp5yVg38MiyROXDt215JcdWkAy+X7rw==1a2bfd3d99b076f800f39215c32"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 9, 1, 1798514661.8163831, 0, '[{"kind":"undo_completed","call":5},{"kind":"undo_scheduled","call":3,"cause":"dumps/28KKzOfmPUvhxS1Qn7dNxipO+Y5hxRiGfySB2/8K5qLVbfh68yun+iFeBeGcQeASwgofyTwrjbZnw==1a2bfd3d99b076f800f39215c32"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 11, 1, 1798514661.8191278, 0, '[{"kind":"undo_completed","call":3},{"kind":"unwind_ended","call":7},{"kind":"rewind_ended","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 14, 1, 1798514661.8206854, 0, '[{"kind":"activity_scheduled","activity":"make","arguments":[["dumps9p3enzW9tx2hWr4DLmrFMqez6KjvYqdjuqmhaQX1fh7TUXHZOCm1/v8zrw==1a2bfd3d99b076f800f39215c32"],null,null,[]],"retry":{},"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}}},{"kind":"calls_pending","pending":false}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 1, 1, 1798514661.8271043, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpsPvHTLpP2J7Q+xYGDe6e6A6CTVVmqlW79D786RyEs1a2bfd3d9bf6d933c8c79ad626b"],null,null,[]],"retry":{},"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpsCVJSAaCEFcRXd4ZQCOW/vb/YIAkmUSBhcKglWKD11a2bfd3d9bf6d933c8c79ad626b"],null,null,[]],"retry":{},"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3d99b076f800f39215c32', 16, 1, 1798514661.8358824, 0, '[{"kind":"activity_completed","call":14,"result":"dumpsj2TvEYqcGDtcDrQrGabp/7lt3p745VRMNnwPwj4U+z+dwe6Mr2fYDNj7EuHPmy4ou4Ymwg==1a2bfd3d99b076f800f39215c32"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3dc444ea330e822446162', 1, 1, 1798514662.471261, 0, '[{"kind":"signal_received","name":"add","payload":"dumpsg/4Xq1RjiGXIQubs0CdaB7g6pN4i3qBjAkKEivU=1a2bfd3dc444ea330e822446162"},{"kind":"run_started","old_wait_for":true},{"kind":"stream_written","name":"totals","payload":"dumpsfz57jSdrBhNMp1VPdhQIlm1dDWUx5S9Z+1fGC6Q=1a2bfd3dc444ea330e822446162"},{"kind":"memo_set","memo":"{\"stage\":\"asked\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3dc444ea330e822446162', 5, 1, 1798514662.4881635, 0, '[{"kind":"request_received","name":"total","payload":"dumpsClST4psg0RqbqemBbzu+ed7YvlcnEG4ZWpGCyJExYcE=1a2bfd3dc444ea330e822446162","ticket":"17f2593e223904360c5203bd14bd75f1"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3de5031cdf4062518f0a3', 1, 1, 1798514663.0011985, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"measure","arguments":[["dumpsLaZgJfnu8a5mMnisS+xh2vM6ov7Ag+XriuwHP2Bh6zV5597Um9rfso2cutu67qJ4XY3g78Vp6px9WvKm/v4TNHgGjXpLJtpuDbkINvmR8EN9Tud7wO+eedZ1yVPjgcVhH18mKm9cPl0iKQk/Ndi9dirSmUBU6D0g2cfn/HBcCgvBhejpXkVC3w5AxGw1WUTJtjG1urs0g/SyJs8mF55Y4xySzQsS2IqCGE5Xn09o/B6eH8WxFE7GAiSheMzebzN2bVM35WUwCrtUV/GmdZ619g1mgLciYr+PF2VryhmeuURFdZGMuvV4Lr9zRHxx9he46W3ghujMMpmW+RJxsVwDVdKpwO4Sa3Cleb/sIJcmu8hGjadYC9oY79qFbzVhND+sgJwcNbzBwwZxhqHh/qb14EX1kkezJ5MdbqHz6jtIQQ9M3zoPrVn8uF6fgmMnTfqKSFx+BNxU8mO0WXC0+/gDmNSllJIN2x6BBvth5/AuHuqxSkKrgvGwpc2FFU5p/PSvuWIxzU3P/YSnEwKDiIMuHeyCFboELTtxvWIAcZ/hID3Qv6bFLlnRuG173vjHBAmszX32OeTc2ujyV7pGtTLqk/AuyhGA0cKBtuA4T28ghzh/2zoj6QBQu0aEYXZHo69xfhvvHGq9Fcmsgo4/BTzMHS6doIAHpYD+sgtl14QQa6zXRjRU1N/nKHOjxlwuJ9RoJw5wjbbolJpGQupjvFoFXDJtLI6uN0EEBZe09FT/Wo8iKe4D7utqbys/77mYdzzG1oqWy1U7N2oPD7HqPDosYGFy23ly4UBVe9AXlxMow5d4/f937WcglLgEBoy6CwqVnV2IAzpBrbfr7qbaaU+6NXs0ckQgWRaZMXhCqVlnORrawoWgEIA7SEe/wFf54wvfeWXKJ0Rc1IpKxWM22xi3GCL4H+0IuFR5BaJR8UH20RF/Bg3a9emrCMhwCEPJA/Jxq0GGU5ZWHIjenw==1a2bfd3de5031cdf4062518f0a3"],null,null,[]],"retry":{}},{"kind":"activity_scheduled","activity":"measure","arguments":[["dumpsfoLDFrqSyD00wlJtUg3gMFerAUjd+7AeKWQy6IBZkTM=1a2bfd3de5031cdf4062518f0a3"],null,null,[]],"retry":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3de5031cdf4062518f0a3', 4, 1, 1798514663.0189552, 0, '[{"kind":"activity_completed","call":2,"result":"dumpspIMvqqGw6KuLIcpWypYyIf+FXSWW4WyaalZ7t0XIvQ==1a2bfd3de5031cdf4062518f0a3"},{"kind":"activity_completed","call":3,"result":"dumpsdOC8VhMsi7R15qyvPxDFezudsOg8tQS72eIJpK8oiw==1a2bfd3de5031cdf4062518f0a3"}]');
INSERT INTO dumped_schema.history VALUES ('1a2bfd3de8912208841ad72c7f2', 1, 1, 1798514663.0517316, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"dumpsBYZdyttOuDh1UqLJTeh4BNJuuPX1ZUme58RgDIqjYqllF8cedA==1a2bfd3de8912208841ad72c7f2"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.holds VALUES ('1a2bfd3d949624270370f13a787', 4, 5, 'held by activity', 1798514661.7504904, 'call_gateway', 'dumps8r2y4wlJyS80v4GO8XKGa4jqS3WiRy3gdgFuqGTM6Z0CuJ0I2PjX16s4wJSAgp3DnRiS4ipAPT6/i2sQArp10dCKBOjhhv54UqDaGZepyQ19Yug3MSki+jETiFjJtb9gFeNcDhruNZnLBX7F5HbOzB0yMrca4M/fatDDkrNU93LwLwVDsZZCCumPSEgOiqtvqqTbpdz1CrAwzk2/UASJPEEvY0fCEDQccTimDzmt3BCB4qcakpskgB+cpjcmtomu5siYYp+8YTbzxNwjdg0zJtrZLwTRI3Zqfvop3CjnmS8O2W4Y+/BEv4AbwHnQ3N05gDdS9XVW1a2bfd3d949624270370f13a787', 'call_gateway: ConnectionError at sealed_flows.py:23', NULL, NULL);
INSERT INTO dumped_schema.holds VALUES ('1a2bfd3d9822e7391fc225dcb5e', 0, 4, 'held by code', 1798514661.781211, NULL, 'dumpsXAJEzTP5wGDfXFi/4I73xJ4jL45OepnmLtBOxhEYVfXiLVpXyyxNTNPnpsdVtLoqH5vmrT+zPMceJ0Byic1emhWD4i2ytqvCNi+zBUXMjCzcvasf/RrYr1bz4K6j77GVauUksIxYjBpNJ7PzhHgHmP5NlXsr6/cQDku56VwtZ/LnOxK68DR8kF6U6EE1qSnbRtr1qhi9FANtPGAFmmxzhub8yqWxa/fLuv/osPQBpYGJoAavAgS2xGn6zMBSjgutzV2Juf8zHiA=1a2bfd3d9822e7391fc225dcb5e', 'held: NameError at sealed_flows.py:31', NULL, NULL);
INSERT INTO dumped_schema.inputs VALUES ('held', 1, '[["by", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.inputs VALUES ('limited', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('messages', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('repeats', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('rewound', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('yearly', 1, '[["region", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3d949624270370f13a787', 'held by activity', '', 'held', '', 0, 1798514661.7052994, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	held	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2bfd3d949624270370f13a787","id":"held by activity","workflow":"held","version":1,"queue":"default","at":1798514661.7052994,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}', NULL, NULL, NULL, NULL, NULL, NULL, '[["dumpsWN/gUmGdI84I+FA759r7M6PzweXc4BdnOlcls7uLZ9JxuWAw3ts=1a2bfd3d949624270370f13a787"],null,null,[]]', NULL, NULL, 0);
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3d9822e7391fc225dcb5e', 'held by code', '', 'held', '', 0, 1798514661.7629313, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	held	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2bfd3d9822e7391fc225dcb5e","id":"held by code","workflow":"held","version":1,"queue":"default","at":1798514661.7629313,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}', NULL, '{"new_step":3}', NULL, NULL, NULL, NULL, '[["dumpspkE9T9hChGJaU/Y2nfmYmcshTGKl03lVxmZiR6LnemjGkg==1a2bfd3d9822e7391fc225dcb5e"],null,null,[]]', NULL, NULL, 0);
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 'limited', '', 'limited', '', 0, 1798514661.8236628, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	limited	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2bfd3d9bf6d933c8c79ad626b","id":"limited","workflow":"limited","version":1,"queue":"default","at":1798514661.8236628,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[]]', NULL, NULL, 0);
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3d99b076f800f39215c32', 'rewound', '', 'rewound', '', 0, 1798514661.7873256, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	rewound	1', 'running', 'completed', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2bfd3d99b076f800f39215c32","id":"rewound","workflow":"rewound","version":1,"queue":"default","at":1798514661.7873256,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}', NULL, '{"rewinds":[{"seq":7,"to":1,"number":1,"commands":0,"step":0,"at":1798514661.8133037,"clock":1798514661.8133037,"end":13}]}', NULL, NULL, NULL, NULL, '[[],null,null,[]]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}', 0);
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3dc444ea330e822446162', 'messages', '', 'messages', '', 0, 1798514662.468206, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	messages	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2bfd3dc444ea330e822446162","id":"messages","workflow":"messages","version":1,"queue":"default","at":1798514662.468206,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[]]', '{"stage":"asked"}', '{"waiting_for":[{"name":"add","schema":"{\"type\": \"integer\"}"}]}', 0);
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3de5031cdf4062518f0a3', 'repeats', '', 'repeats', '', 0, 1798514662.99289, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	repeats	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2bfd3de5031cdf4062518f0a3","id":"repeats","workflow":"repeats","version":1,"queue":"default","at":1798514662.99289,"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[]]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}', 0);
INSERT INTO dumped_schema.instances VALUES ('1a2bfd3de8912208841ad72c7f2', 'yearly@2020-01-01T00:00:00Z', '', 'yearly', '', 0, 1798514663.0489974, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798514663.0517316, NULL, NULL, NULL, '{"key":"1a2bfd3de8912208841ad72c7f2","id":"yearly@2020-01-01T00:00:00Z","workflow":"yearly","version":1,"queue":"default","at":1798514663.0489974,"rules":{"retain_completed":null,"retain_failed":null},"scheduled_at":1577836800.0,"delay":0.0}', NULL, NULL, NULL, NULL, NULL, 'dumpsM1+jRLWSZ5wOcTTDfVY/4N8bKEI7hSFr0I41dVyZWhylXVJUMw==1a2bfd3de8912208841ad72c7f2', '[["dumpsBBm8CilnXcoiT848LDLrrz9hytA1t0Oa2hziW+ET4+8=1a2bfd3de8912208841ad72c7f2"],null,null,[]]', NULL, NULL, 0);
INSERT INTO dumped_schema.limits VALUES ('one at a time', '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}', NULL, NULL, NULL);
INSERT INTO dumped_schema.memos VALUES ('1a2bfd3dc444ea330e822446162', 'fddf156e7753cb90551922b4');
INSERT INTO dumped_schema.meta VALUES ('format', '2');
INSERT INTO dumped_schema.meta VALUES ('encrypted', '1');
INSERT INTO dumped_schema.meta VALUES ('key dumps', 'dumps0PSCP1g4uJVRyRVDy7XVOKIim8yW1ZMm6Lxz3UX1bMG7IA==meta');
INSERT INTO dumped_schema.offers VALUES (1, '');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	call_gateway');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	export');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	measure');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		held	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		limited	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		messages	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		repeats	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		rewound	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		yearly	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	held	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	held	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	limited	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	limited	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	messages	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	messages	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	repeats	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	repeats	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	rewound	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	rewound	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	yearly	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	yearly	1');
INSERT INTO dumped_schema.places VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 2, 'one at a time', '', '1a2bfd3d9bf6d933c8c79ad626b 2', 0, 0);
INSERT INTO dumped_schema.receipts VALUES ('1a2bfd3d99e0bc47d8e26053f79195535a6563746fc');
INSERT INTO dumped_schema.receipts VALUES ('1a2bfd3d9ae016ac55d3c13a4a1ba03746f6e6d31bb');
INSERT INTO dumped_schema.schedules VALUES ('yearly', NULL, NULL, 1798514663.049, NULL, NULL, '{"name":"yearly","timing":{"cron":"@yearly"},"start":{"key":"","id":"yearly-","workflow":"yearly","version":1,"queue":"default","at":0.0,"arguments":[[],null,null,[]],"rules":{"retain_completed":null,"retain_failed":null},"delay":0.0},"catch_up":3600000}', '{"next_tick":1798761600000,"paused":true,"started":{"stretches":[[1577836800000,1577836800000,{"cron":"@yearly"}]]},"last_tick":1577836800000,"last_key":"1a2bfd3de8912208841ad72c7f2","last_id":"yearly@2020-01-01T00:00:00Z","seen_at":1798514663049}', '[["dumpsT3AFfaANkDjmrufaPnU3+UIC8gEweVFfDcUre2iODnY=schedule yearly"],null,null,[]]');
INSERT INTO dumped_schema.stream_items VALUES ('1a2bfd3dc444ea330e822446162', 'totals', 1, 3, NULL, 'dumpsMc+C5syAvw4lRtlN14XsRigSzAPg4Oy/NVbOoXo=1a2bfd3dc444ea330e822446162');
INSERT INTO dumped_schema.streams VALUES ('1a2bfd3dc444ea330e822446162', 'totals', 1);
INSERT INTO dumped_schema.tasks VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 3, 'activity	default	export', NULL, 1798514661.8271043, 0, 0, 0, 0, '{"key":"1a2bfd3d9bf6d933c8c79ad626b","instance_id":"limited","call":3,"serial":3,"activity":"export","queue":"default","arguments":[["dumpsQjmxTPTPXXvki2++N47r6SyoHEtExItNSyZNh0tX1a2bfd3d9bf6d933c8c79ad626b"],null,null,[]],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]}', NULL, 0, 2);
INSERT INTO dumped_schema.tasks VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 2, 'activity	default	export', 1, 1798514661.8271043, 0, 0, 0, 0, '{"key":"1a2bfd3d9bf6d933c8c79ad626b","instance_id":"limited","call":2,"serial":2,"activity":"export","queue":"default","arguments":[["dumpsTAf7aMDAas+e58SGVhjiFStB4s4ULNN0N507DSHQ1a2bfd3d9bf6d933c8c79ad626b"],null,null,[]],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]}', NULL, 0, 1);
INSERT INTO dumped_schema.tickets VALUES ('1a2bfd3dc444ea330e822446162', '0835117a17570b15b9ae3b8e04d3d2f7', 'messages', 1, 'answered', NULL, NULL);
INSERT INTO dumped_schema.tickets VALUES ('1a2bfd3dc444ea330e822446162', '17f2593e223904360c5203bd14bd75f1', 'messages', 2, 'open', NULL, NULL);
INSERT INTO dumped_schema.waiters VALUES ('1a2bfd3d9bf6d933c8c79ad626b', 3, 0, '1a2bfd3d9bf6d933c8c79ad626b', 'one at a time', '', 0, 1798514661.8271043, '[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:31476', 1798514661.692041, 1798514667.71293, 2, 5);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 4, true);
SELECT pg_catalog.setval('dumped_schema.limit_checks_id_seq', 3, true);
SELECT pg_catalog.setval('dumped_schema.workers_id_seq', 1, true);
ALTER TABLE ONLY dumped_schema.declarations
    ADD CONSTRAINT declarations_pkey PRIMARY KEY (kind, name, digest);
ALTER TABLE ONLY dumped_schema.declarers
    ADD CONSTRAINT declarers_pkey PRIMARY KEY (kind, name, worker);
ALTER TABLE ONLY dumped_schema.ended_runs
    ADD CONSTRAINT ended_runs_pkey PRIMARY KEY (key, until_seq);
ALTER TABLE ONLY dumped_schema.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (worker);
ALTER TABLE ONLY dumped_schema.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (key, call);
ALTER TABLE ONLY dumped_schema.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (key, seq);
ALTER TABLE ONLY dumped_schema.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (key, call);
ALTER TABLE ONLY dumped_schema.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dumped_schema.inputs
    ADD CONSTRAINT inputs_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY dumped_schema.limit_checks
    ADD CONSTRAINT limit_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dumped_schema.limits
    ADD CONSTRAINT limits_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.memos
    ADD CONSTRAINT memos_pkey PRIMARY KEY (key, field);
ALTER TABLE ONLY dumped_schema.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (worker, need);
ALTER TABLE ONLY dumped_schema.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (key, serial, name, limit_key);
ALTER TABLE ONLY dumped_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (token);
ALTER TABLE ONLY dumped_schema.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.stream_items
    ADD CONSTRAINT stream_items_pkey PRIMARY KEY (key, name, place);
ALTER TABLE ONLY dumped_schema.stream_writers
    ADD CONSTRAINT stream_writers_pkey PRIMARY KEY (key, seq, execution);
ALTER TABLE ONLY dumped_schema.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (key, name);
ALTER TABLE ONLY dumped_schema.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (key, ticket);
ALTER TABLE ONLY dumped_schema.waiters
    ADD CONSTRAINT waiters_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ended_runs_by_expiry ON dumped_schema.ended_runs USING btree (expires_at);
CREATE INDEX heartbeats_overrunning ON dumped_schema.heartbeats USING btree (key, call) WHERE (overruns = 1);
CREATE INDEX heartbeats_unfinished ON dumped_schema.heartbeats USING btree (key, call) WHERE (succeeded = 0);
CREATE INDEX holds_of_code ON dumped_schema.holds USING btree (key) WHERE (call = 0);
CREATE INDEX inbox_by_target ON dumped_schema.inbox USING btree (target);
CREATE INDEX inbox_unread ON dumped_schema.inbox USING btree (binding DESC, id) WHERE (parked = 0);
CREATE INDEX instances_blocked ON dumped_schema.instances USING btree (key) WHERE (blocked IS NOT NULL);
CREATE INDEX instances_by_compensation ON dumped_schema.instances USING btree (compensation, key) WHERE (compensation <> 'none'::text);
CREATE INDEX instances_by_creation ON dumped_schema.instances USING btree (created_at);
CREATE INDEX instances_by_deadline ON dumped_schema.instances USING btree (deadline) WHERE ((deadline IS NOT NULL) AND (owner IS NULL));
CREATE INDEX instances_by_expiry ON dumped_schema.instances USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX instances_by_id ON dumped_schema.instances USING btree (id, retired) WHERE (id IS NOT NULL);
CREATE INDEX instances_by_owner ON dumped_schema.instances USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX instances_by_parent ON dumped_schema.instances USING btree (parent_key, key) WHERE (parent_key IS NOT NULL);
CREATE INDEX instances_by_state ON dumped_schema.instances USING btree (state, key) WHERE (state <> 'completed'::text);
CREATE INDEX instances_by_urgency ON dumped_schema.instances USING btree (urgency DESC, not_before) WHERE ((urgency <> 0) AND (not_before IS NOT NULL));
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key) WHERE (workflow IS NOT NULL);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, overflow, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX limit_checks_by_limit ON dumped_schema.limit_checks USING btree (name, limit_key);
CREATE INDEX limit_checks_due ON dumped_schema.limit_checks USING btree (due_at, id);
CREATE INDEX limit_pauses_by_limit ON dumped_schema.limit_pauses USING btree (name, limit_key, until);
CREATE INDEX limit_starts_by_limit ON dumped_schema.limit_starts USING btree (name, limit_key, at);
CREATE INDEX limit_starts_by_work ON dumped_schema.limit_starts USING btree (key, serial);
CREATE INDEX memos_by_field ON dumped_schema.memos USING btree (field, key);
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX places_by_limit ON dumped_schema.places USING btree (name, limit_key);
CREATE INDEX schedules_by_seen ON dumped_schema.schedules USING btree (seen_at);
CREATE INDEX schedules_due ON dumped_schema.schedules USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX schedules_waiting ON dumped_schema.schedules USING btree (waits_for) WHERE (waits_for IS NOT NULL);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_delayed ON dumped_schema.tasks USING btree (queued_at) WHERE (standing = 3);
CREATE INDEX tasks_placed ON dumped_schema.tasks USING btree (standing) WHERE (standing = 1);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, urgency DESC, queued_at) WHERE ((owner IS NULL) AND (crashes < 3) AND (standing < 2));
CREATE INDEX tickets_by_expiry ON dumped_schema.tickets USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tickets_by_id ON dumped_schema.tickets USING btree (id, ticket) WHERE (number > 0);
CREATE INDEX tickets_by_number ON dumped_schema.tickets USING btree (key, number) WHERE (number > 0);
CREATE INDEX tickets_open ON dumped_schema.tickets USING btree (key) WHERE (outcome = 'open'::text);
CREATE INDEX waiters_by_tree ON dumped_schema.waiters USING btree (name, limit_key, root, urgency DESC, since, key, serial);
CREATE INDEX waiters_in_order ON dumped_schema.waiters USING btree (name, limit_key, urgency DESC, since, key, serial);
