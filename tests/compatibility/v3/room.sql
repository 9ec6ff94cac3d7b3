PRAGMA application_id = 1752132709;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        );
INSERT INTO "hands" VALUES(1,'main',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"ann","won":-40,"private":{"cards":["9c","Qd"]}},{"seat":2,"name":"\uae40\ubbfc\uc218","won":80,"private":{"cards":["5c","Jh"]}},{"seat":3,"name":"bo","won":-40,"private":{"cards":["Kd","3s"]}}],"public":{"street":"river","board":["Jc","2d","Ad","2c","Ts"],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":120,"pots":[{"chips":120,"seats":[1,2,3],"winners":[{"seat":2,"chips":120}]}],"players":[{"seat":1,"started":400,"stack":360,"bet":0,"folded":false,"cards":[]},{"seat":2,"started":600,"stack":680,"bet":0,"folded":false,"cards":["5c","Jh"]},{"seat":3,"started":300,"stack":260,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":1,"kind":"call","amount":15},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["Jc","2d","Ad"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["2c"]},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["Ts"]},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"bet","amount":10},{"street":"river","seat":3,"kind":"call","amount":10},{"street":"river","seat":1,"kind":"call","amount":10},{"street":"river","seat":2,"kind":"show","cards":["5c","Jh"]},{"street":"river","seat":3,"kind":"muck"},{"street":"river","seat":1,"kind":"muck"},{"street":"river","seat":2,"kind":"win","amount":120}]}}');
INSERT INTO "hands" VALUES(2,'main',2,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"\uae40\ubbfc\uc218","won":-360,"private":{"cards":["5d","8c"]}},{"seat":3,"name":"bo","won":-260,"private":{"cards":["7s","4c"]}},{"seat":1,"name":"ann","won":620,"private":{"cards":["8s","Js"]}}],"public":{"street":"river","board":["2d","6c","Ac","2c","2s"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":980,"pots":[{"chips":780,"seats":[2,3,1],"winners":[{"seat":1,"chips":780}]},{"chips":200,"seats":[2,1],"winners":[{"seat":1,"chips":200}]}],"players":[{"seat":2,"started":680,"stack":320,"bet":0,"folded":false,"cards":["5d","8c"]},{"seat":3,"started":260,"stack":0,"bet":0,"folded":false,"cards":["7s","4c"]},{"seat":1,"started":360,"stack":980,"bet":0,"folded":false,"cards":["8s","Js"]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"raise","amount":20},{"street":"preflop","seat":2,"kind":"raise","amount":680},{"street":"preflop","seat":3,"kind":"call","amount":250},{"street":"preflop","seat":1,"kind":"call","amount":340},{"street":"preflop","seat":2,"kind":"uncalled","amount":320},{"street":"preflop","seat":2,"kind":"show","cards":["5d","8c"]},{"street":"preflop","seat":3,"kind":"show","cards":["7s","4c"]},{"street":"preflop","seat":1,"kind":"show","cards":["8s","Js"]},{"street":"flop","seat":0,"kind":"board","cards":["2d","6c","Ac"]},{"street":"turn","seat":0,"kind":"board","cards":["2c"]},{"street":"river","seat":0,"kind":"board","cards":["2s"]},{"street":"river","seat":1,"kind":"win","amount":780},{"street":"river","seat":1,"kind":"win","amount":200}]}}');
INSERT INTO "hands" VALUES(3,'main',3,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":3,"name":"bo","won":-10,"private":{"cards":["6c","9h"]}},{"seat":1,"name":"ann","won":-40,"private":{"cards":["Jh","9d"]}},{"seat":2,"name":"\uae40\ubbfc\uc218","won":50,"private":{"cards":["3c","Qc"]}}],"public":{"street":"river","board":["5h","Ts","8c","6s","5c"],"button":2,"small_blind":3,"big_blind":1,"min_bet":10,"price":0,"pot":90,"pots":[{"chips":90,"seats":[1,2],"winners":[{"seat":2,"chips":90}]}],"players":[{"seat":3,"started":360,"stack":350,"bet":0,"folded":true,"cards":[]},{"seat":1,"started":980,"stack":940,"bet":0,"folded":false,"cards":["Jh","9d"]},{"seat":2,"started":320,"stack":370,"bet":0,"folded":false,"cards":["3c","Qc"]}],"log":[{"street":"preflop","seat":3,"kind":"small_blind","amount":5},{"street":"preflop","seat":1,"kind":"big_blind","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":5},{"street":"preflop","seat":1,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["5h","Ts","8c"]},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["6s"]},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"check"},{"street":"river","seat":0,"kind":"board","cards":["5c"]},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"bet","amount":10},{"street":"river","seat":2,"kind":"raise","amount":20},{"street":"river","seat":3,"kind":"fold"},{"street":"river","seat":1,"kind":"raise","amount":30},{"street":"river","seat":2,"kind":"call","amount":10},{"street":"river","seat":1,"kind":"show","cards":["Jh","9d"]},{"street":"river","seat":2,"kind":"show","cards":["3c","Qc"]},{"street":"river","seat":2,"kind":"win","amount":90}]}}');
INSERT INTO "hands" VALUES(4,'main',4,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"ann","won":-370,"private":{"cards":["4d","8d"]}},{"seat":2,"name":"\uae40\ubbfc\uc218","won":720,"private":{"cards":["8c","As"]}},{"seat":3,"name":"bo","won":-350,"private":{"cards":["6d","Kc"]}}],"public":{"street":"river","board":["Td","Ac","6h","4h","2c"],"button":3,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":1090,"pots":[{"chips":1050,"seats":[1,2,3],"winners":[{"seat":2,"chips":1050}]},{"chips":40,"seats":[1,2],"winners":[{"seat":2,"chips":40}]}],"players":[{"seat":1,"started":940,"stack":570,"bet":0,"folded":false,"cards":["4d","8d"]},{"seat":2,"started":370,"stack":1090,"bet":0,"folded":false,"cards":["8c","As"]},{"seat":3,"started":350,"stack":0,"bet":0,"folded":false,"cards":["6d","Kc"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":1,"kind":"call","amount":15},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["Td","Ac","6h"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["4h"]},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"check"},{"street":"turn","seat":3,"kind":"check"},{"street":"river","seat":0,"kind":"board","cards":["2c"]},{"street":"river","seat":1,"kind":"bet","amount":910},{"street":"river","seat":2,"kind":"call","amount":340},{"street":"river","seat":3,"kind":"call","amount":320},{"street":"river","seat":1,"kind":"uncalled","amount":570},{"street":"river","seat":1,"kind":"show","cards":["4d","8d"]},{"street":"river","seat":2,"kind":"show","cards":["8c","As"]},{"street":"river","seat":3,"kind":"show","cards":["6d","Kc"]},{"street":"river","seat":2,"kind":"win","amount":1050},{"street":"river","seat":2,"kind":"win","amount":40}]}}');
INSERT INTO "hands" VALUES(5,'main',5,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"\uae40\ubbfc\uc218","won":-30,"private":{"cards":["4h","3h"]}},{"seat":3,"name":"bo","won":-30,"private":{"cards":["2d","Kd"]}},{"seat":1,"name":"ann","won":60,"private":{"cards":["Jh","7s"]}}],"public":{"street":"river","board":["3s","5h","Td","Jd","2s"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":90,"pots":[{"chips":90,"seats":[2,3,1],"winners":[{"seat":1,"chips":90}]}],"players":[{"seat":2,"started":1090,"stack":1060,"bet":0,"folded":false,"cards":["4h","3h"]},{"seat":3,"started":73,"stack":43,"bet":0,"folded":false,"cards":[]},{"seat":1,"started":570,"stack":630,"bet":0,"folded":false,"cards":["Jh","7s"]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"raise","amount":20},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"raise","amount":30},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["3s","5h","Td"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["Jd"]},{"street":"turn","seat":2,"kind":"check"},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"check"},{"street":"river","seat":0,"kind":"board","cards":["2s"]},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"show","cards":["4h","3h"]},{"street":"river","seat":3,"kind":"muck"},{"street":"river","seat":1,"kind":"show","cards":["Jh","7s"]},{"street":"river","seat":1,"kind":"win","amount":90}]}}');
CREATE TABLE ledger (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID;
INSERT INTO "ledger" VALUES(1,'ann',400,0,230);
INSERT INTO "ledger" VALUES(1,'bo',733,0,-690);
INSERT INTO "ledger" VALUES(1,'김민수',600,0,460);
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        );
INSERT INTO "nights" VALUES(1,1800000000.0,1800000000.0);
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            token_hash TEXT NOT NULL UNIQUE,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL
        );
INSERT INTO "players" VALUES('ann','6891f73789a61645c77dfd539799855e3067d3f39b82265070c0e0744f1063a9',0,'{"act main 39 call 10":{},"act main 41 check 0":{},"act main 44 all_in 910":{},"act main 47 call 10":{},"act main 50 raise 30":{},"act main 55 check 0":{},"act main 58 check 0":{},"act main 61 check 0":{}}');
INSERT INTO "players" VALUES('김민수','02c2ee25dd1433df6f17c0552d6b77d1053bafd8a94ee4a01455cfebfd4a729c',0,'{"act main 40 call 10":{},"act main 42 check 0":{},"act main 45 call 340":{},"act main 48 raise 20":{},"act main 51 call 10":{},"act main 53 check 0":{},"act main 56 check 0":{},"act main 59 check 0":{}}');
INSERT INTO "players" VALUES('bo','9df9444be4db1e56e7c5fa279b329f72d4f005c6c92c76e0dfc0bab9f8cf7fde',0,'{"act main 38 bet 10":{},"act main 43 check 0":{},"act main 46 all_in 320":{},"act main 49 call 10":{},"act main 52 call 10":{},"act main 54 check 0":{},"act main 57 check 0":{},"act main 60 check 0":{}}');
CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            cards INTEGER,
            shown INTEGER NOT NULL,
            position INTEGER,
            showdown INTEGER NOT NULL,
            counts TEXT,
            PRIMARY KEY (name, hand)
        ) WITHOUT ROWID;
INSERT INTO "results" VALUES('ann',1,-40,0.0,2196,0,4,1,'{"asked":1,"bet":1,"call":1,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('ann',2,620,405.78,1983,1,3,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('ann',3,-40,0.0,1993,1,5,1,'{"asked":1,"bet":1,"check":2,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('ann',4,-370,0.0,1285,1,4,1,'{"asked":1,"bet":1,"call":1,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('ann',5,60,0.0,1963,1,3,1,'{"asked":1,"check":3,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":1}');
INSERT INTO "results" VALUES('bo',1,-40,0.0,2311,0,3,1,'{"asked":1,"call":2,"check":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('bo',2,-260,-1.93180000000000035237e+02,1084,1,5,1,'{"asked":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('bo',3,-10,0.0,1528,0,4,0,'{"asked":1,"check":3,"entered":1,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('bo',4,-350,0.0,2353,1,3,1,'{"asked":1,"bet":1,"call":1,"check":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('bo',5,-30,0.0,2293,0,5,1,'{"asked":1,"check":3,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',1,80,0.0,1928,1,5,1,'{"asked":1,"bet":1,"call":1,"check":1,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',2,-360,-2.12600000000000051154e+02,1297,1,4,1,'{"asked":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":1}');
INSERT INTO "results" VALUES('김민수',3,50,0.0,2096,1,3,1,'{"asked":1,"call":1,"check":2,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('김민수',4,720,0.0,2604,1,5,1,'{"asked":1,"call":2,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',5,-30,0.0,442,1,4,1,'{"asked":1,"check":3,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
CREATE TABLE summaries (
            hand INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            ended REAL NOT NULL,
            pot INTEGER NOT NULL,
            unit INTEGER NOT NULL,
            board TEXT NOT NULL,
            winner TEXT NOT NULL,
            contested INTEGER NOT NULL
        );
INSERT INTO "summaries" VALUES(1,'holdem','cash','main','','full',1800000000.0,120,10,'da911','김민수',1);
INSERT INTO "summaries" VALUES(2,'holdem','cash','main','','full',1800000000.0,980,10,'d5111','ann',1);
INSERT INTO "summaries" VALUES(3,'holdem','cash','main','','full',1800000000.0,90,10,'97544','김민수',1);
INSERT INTO "summaries" VALUES(4,'holdem','cash','main','','full',1800000000.0,1090,10,'d9531','김민수',1);
INSERT INTO "summaries" VALUES(5,'holdem','cash','main','','full',1800000000.0,90,10,'a9421','ann',1);
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
INSERT INTO "tables" VALUES('main',103,6,62,'{"options":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0,"min_buy_in":10,"game":"holdem","format":"cash"},"temporary":false,"paused":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"tournament":{},"hands_finished":5,"carry":{"big_blind_seat":3,"big_blind":"bo","due_at":{"ann":1,"\uae40\ubbfc\uc218":2,"bo":3},"owing":[]},"new_night":false,"seats":[{"number":1,"name":"ann","bot":false,"bank_ms":60000,"house_bot":null,"stack":630,"buying":0,"net":230,"sitting_out":false,"leaving":false,"timeouts":0},{"number":2,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":1060,"buying":0,"net":460,"sitting_out":false,"leaving":false,"timeouts":0},{"number":3,"name":"bo","bot":false,"bank_ms":60000,"house_bot":null,"stack":43,"buying":0,"net":-690,"sitting_out":false,"leaving":false,"timeouts":0}],"hand":{"rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"clock_ms":30000,"level":null,"began":1800000000.0,"deal":{"seats":[3,1,2],"stacks":[43,630,1060],"blinds":[[0,"small_blind",5],[1,"big_blind",10]],"antes":[0,0,0],"min_bet":10,"deck":["3s","5s","3d","7h","4d","7d","6h","2s","9h","4c","8c","5h","Tc","4s","Ac","8s","7s","Qd","Qc","5c","Ah","Qs","Jd","Js","6d","3h","5d","Th","Ad","8d","2d","9d","6s","7c","Jh","Kh","2c","Ts","9s","Td","As","Ks","6c","3c","9c","4h","2h","Kd","Qh","8h","Jc","Kc"],"carry":{"big_blind_seat":1,"big_blind":"ann","due_at":{"ann":1,"\uae40\ubbfc\uc218":2,"bo":3},"owing":[]}},"moves":[],"forced":[],"over":false,"stacks":[[1,620],[2,1060],[3,38]],"turns":[[2,62,0]]}}');
CREATE TABLE totals (
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (name, game, format, table_name, audience, size)
        ) WITHOUT ROWID;
INSERT INTO "totals" VALUES('ann','holdem','cash','main','','full','{"check": 9, "bet": 3, "call": 2, "asked": 5, "entered": 4, "three_bet_chances": 3, "three_bets": 1, "flops": 5, "showdowns": 5, "showdowns_won": 2, "hands": 5, "net": 230, "units": 23.0, "luck": 405.78, "lucky_units": 40.577999999999996, "raised": 2, "raise": 1}');
INSERT INTO "totals" VALUES('bo','holdem','cash','main','','full','{"check": 8, "call": 3, "entered": 5, "asked": 5, "raised": 2, "flops": 5, "showdowns": 4, "showdowns_won": 0, "hands": 5, "net": -690, "units": -69.0, "luck": -193.18000000000004, "lucky_units": -19.318000000000005, "fold": 1, "bet": 1, "three_bet_chances": 1, "three_bets": 0}');
INSERT INTO "totals" VALUES('김민수','holdem','cash','main','','full','{"check": 8, "call": 4, "bet": 1, "entered": 5, "asked": 5, "three_bet_chances": 3, "three_bets": 1, "flops": 5, "showdowns": 5, "showdowns_won": 3, "hands": 5, "net": 460, "units": 46.0, "luck": -212.60000000000005, "lucky_units": -21.260000000000005, "raised": 2, "raise": 1}');
COMMIT;
