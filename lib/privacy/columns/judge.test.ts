import { describe, expect, test } from "vitest";
import { judged, kinds } from "../testing/judged.ts";
import { mayReferToPeople } from "./person-id.ts";

describe("a table about things has no marks", () => {
  test.each([
    "Ship,Built,Tonnage|Queen Mary,1936,81237|Edmund Fitzgerald,1958,13632|Carl Vinson,1980,101300|James Cook,2006,5401",
    "Street,Surface,Lamps|High Street,asphalt,12|Mill Lane,gravel,3|Station Road,asphalt,30",
    "Abteilung,Telefon,E-Mail|Einkauf,030 901820,einkauf@example.com|Vertrieb,030 901821,vertrieb@example.com",
    "sensor_log.csv> time,device_id,ip,humidity|10:00,TH-001,192.168.1.20,40|10:05,TH-001,192.168.1.20,41|10:05,TH-002,192.168.1.21,55",
    "Wine,Producer,Vintage|Reserva,Robert Mondavi,2018|Brut,Laurent Perrier,2015|Shiraz,Peter Lehmann,2019",
    "Horse,Age,Sex|Red Rum,8,M|Frankel,4,M|Black Caviar,6,F",
    "Part Number,desc,qty|964-323-3977,Cotton ball,48|928-570-4155,Bronze ball,6|241-580-8755,Steel chair,50",
    "Item,Bin,On hand|964-323-3977,A4,48|928-570-4155,B1,6|241-580-8755,C9,50",
    "Cat No,Reagent|412-55-7810,Agar|518-20-3377,Buffer|602-41-9954,Ethanol|233-19-4410,Saline",
    "Drawing Number,Sheet,Scale|020 7946 0001,1,1:50|020 7946 0002,2,1:20|020 7946 0107,1,1:5",
    "Invoice,Due,Net|0161-496-0001,2024-01-02,10.50|0161-496-0002,2024-01-09,99.00|0161-496-0003,2024-02-01,7.25",
    "Number,Date,Total|2024000101,2024-01-02,10.50|2024000102,2024-01-09,99.00|2024000103,2024-02-01,7.25",
    "Tracking,Carrier,Weight|4111111111111111,DHL,2.5|4012888888881881,UPS,1.0|5555555555554444,DHL,0.4",
    "AWB,Origin,Destination|312-555-0101,Charlotte,Austin|312-555-0188,Florence,Sydney|773-555-0121,Regina,Victoria",
    "title,isbn10,pages|Bleak House,0777123486,126|Dubliners,0748169216,189|Pale Fire,0749309994,409",
    "id,title,author,isbn|1,Emma,Jane Austen,9780141439587|2,Oliver Twist,Charles Dickens,9780141439747|3,Dracula,Bram Stoker,9780141439846",
    "title,director,year,genre|Annie Hall,Woody Allen,1977,Comedy|Jaws,Steven Spielberg,1975,Thriller|Barry Lyndon,Stanley Kubrick,1975,Drama",
    "package,version,size|firewall,6.6.125.47,9553127|feed,121.2.44.8,6685663|panel,10.0.88.73,2990585",
    "Adapter,Driver,Signed|Audio,6.0.1.82,yes|Video,31.0.15.46,yes|Network,12.19.2.45,no",
    "hostname,ip,mac,rack|web1,10.0.0.4,3c:22:fb:01:9a:10,A|web2,10.0.0.5,3c:22:fb:01:9a:2b,A|db1,10.0.1.9,3c:22:fb:07:11:c4,B",
    "name,price,stock|Holly,72,38|Iris,54,14|Rose,59,83|Lily,73,29|Violet,64,76|Tulip,39,62|Orchid,15,31",
    "name,height,season|Daisy,20,spring|Heather,40,autumn|Jasmine,200,summer|Poppy,60,summer|Veronica,30,summer|Erica,25,winter",
    "Name,Price,Material|Billy,49,oak|Ivar,80,pine|Stefan,25,pine|Ingolf,55,birch|Markus,199,mesh|Henrik,20,steel",
    "name,wind,pressure|Katrina,175,902|Andrew,175,922|Maria,175,908|Michael,160,919|Irma,180,914",
    "name,price|Victoria Sponge,3.50|Charlotte Russe,4.00|Eton Mess,3.75|Peach Melba,4.25|Bloody Mary,7.00",
    "Account Number,Account Name,Balance|40000,Sales,120.50|50000,Cost of goods,80.00|61000,Rent,12.00",
    "Account No,Description,Debit,Credit|4010-200-11,Sales,0,120|5015-200-12,Freight,80,0|6123-100-15,Rent,12,0",
    "Kontonummer,Bezeichnung,Soll,Haben|440000,Erlöse,0,120|630500,Miete,80,0|681500,Bürobedarf,12,0",
    "GL Account Number,Period,Amount|40001234,1,5.00|50001277,1,8.00|61004411,2,1.00",
    "Stop,First,Last,Mon-Fri|Victoria,0615,2310,0615 0645 0715|12 High Street,0620,2315,0620 0650 0720|Angel,0631,2326,0631 0701 0731",
    "Route,From,To,Hours|1,Victoria,Chelsea,0900-1700|2,Florence,Milan,0830-1830|3,Austin,Dallas,0700-2200",
    "Course,Term,Subject|Algebra,Spring 2024,MATH101|Optics,Spring 2025,PHYS210|Logic,Spring 2023,PHIL120",
    "Label,Fits|3 Way Switch,wall|2 Drawer Unit,desk|5 Point Harness,seat|1 Day Pass,zone",
    "id,parent_id,name|1,,Tools|2,1,Hammers|3,1,Saws|4,2,Mallets",
    "School,City,Number of students,No. of teachers|Hillside,Leeds,420,31|Oakwood,York,610,44|Riverside,Hull,388,25",
    "Month,Customers,Employees,Users|Jan,1204,31,8800|Feb,1310,33,9120|Mar,1288,33,9475",
    "sales_by_region.csv> region,city,revenue|North,Leeds,100|South,Bath,80|East,Ely,20",
    "region,age,sex,population|North,0-4,F,10400|North,0-4,M,10950|South,5-9,F,8120",
    "job_title,company,city,salary,posted|Welder,Acme,Leeds,31000,2024-01-02|Analyst,Globex,York,42000,2024-01-09",
    "sku,name,gender,age,price|T-100,Trail shoe,Men,18+,80|T-101,Road shoe,Women,18+,90|K-7,Sandal,Women,4-8,25",
    "tag,breed,sex,age,dob|UK1001,Angus,F,3,2021-03-04|UK1002,Jersey,F,5,2019-06-11|UK1003,Angus,M,2,2022-01-30",
    "Store,Address,City,Zip,Phone|Northgate,12 Mill Lane,Leeds,LS1 4AB,0113 496 0001|Harbour,3 Dock Road,Hull,HU1 2AA,01482 496002|Centre,9 High Street,York,YO1 7HH,01904 496003",
    "restaurants.csv> id,name,phone,email,city|1,Noodle Hut,312-555-0101,info@noodle.example,Chicago|2,Crumbs,312-555-0144,hello@crumbs.example,Chicago|3,Blue Door,773-555-0190,bookings@blue.example,Evanston",
    "Supplier,IBAN,Terms|Acme Ltd,GB82WEST12345698765432,30|Globex GmbH,DE89370400440532013000,14",
    "airport,city,state,elevation|BOS,Boston,MA,20|SFO,San Francisco,CA,13|ORD,Chicago,IL,672",
    "Model,Serial Number,Warranty|X200,SN4410923,2026-01-01|X220,SN5510021,2027-03-01|T14,SN7781234,2025-09-01",
    "device_id,lat,lon,temp|D10023,53.8012,-1.5491,11.2|D10024,53.8110,-1.5602,10.9|D10025,53.7998,-1.5377,11.4",
    "well,plate,od|A1,PL0001,0.41|A2,PL0001,0.39|A1,PL0002,0.88",
    "id,title,state,age|1,Crash on start,open,12|2,Typo in menu,closed,3|3,Slow export,open,40",
    "Country,Population,Median age,Religion|Peru,34000000,29,Catholic|Nepal,30000000,25,Hindu|Oman,4600000,29,Muslim",
    "drug,dose,ndc|Aspirin,81 mg,0363-0587-14|Ibuprofen,200 mg,0573-0164-30|Loratadine,10 mg,0904-6852-07",
    "Element,CAS,Mass|Water,7732-18-5,18.015|Ethanol,64-17-5,46.07|Acetone,67-64-1,58.08",
    "name,cell,pass|run1,A1,12345|run2,B7,22817|run3,C2,90411",
    "timestamp,address,value|1709641845,0x7ffe10,4|1709641846,0x7ffe18,9|1709641847,0x7ffe20,1",
    "Spare,Bin|964-123-3977,A4|128-570-4155,B1|241-580-8755,C9",
    "Invoice,Client|1,Miller - Jones|2,Schmidt Group|3,Rossi and Sons|4,Weber - Dubois",
    "Title,Author,Year|Emma,Jane Austen,1815|Oliver Twist,Charles Dickens,1838|Dracula,Bram Stoker,1897",
    "Address,Zip,Bedrooms,Price|12 Mill Lane,02139,3,410000|3 Dock Road,94110,2,655000",
    "Account Number,Account Name,Balance|40018812,Sales,1|50027731,Freight,2|61004417,Rent,3",
    "Area,Median age,Sex ratio,Average income|North,41,0.98,31000|South,38,1.02,35500",
    "Home,Away,Attendance|Chelsea,Everton,40112|Leeds,Derby,35020|Luton,Preston,11870",
  ])("%s", async (table) => {
    const { names, marks, sensitive, aboutPeople } = await judged(table);
    expect(
      names.flatMap((name, at) => (marks[at] || sensitive[at] ? `${name}=${marks[at]?.kind}` : [])),
    ).toEqual([]);
    expect(aboutPeople).toBe(false);
  });
});

describe("people in a table about things are still marked", () => {
  test.each([
    [
      "Store,City,Manager|Northgate,Leeds,Maria Schmidt|Harbour,Hull,John Miller|Centre,York,Lucia Rossi",
      "- - name",
    ],
    ["Company,Email|Acme,j.miller@acme.example|Globex,lucia@globex.example", "employer email"],
    ["Company,Mobile phone|Acme,07700 900123|Globex,07700 900456", "employer phone"],
    [
      "item,qty,delivery address,zip|Saw,1,12 Mill Lane,02139|Axe,2,3 Dock Road,94110",
      "- - address postcode",
    ],
    ["sku,price,street,city|T-1,5,12 Mill Lane,Leeds|T-2,9,3 Dock Road,Hull", "- - address city"],
    ["School,Address,Age|Hillside,12 Mill Lane,9|Park View,88 High Street,10", "unit address age"],
    ["Name,Room,Floor,Seats|John Miller,101,1,2|Maria Schmidt,202,2,1|Lucia Rossi,203,2,1", "name - site -"],
    ["zip,sex,result|02139,F,high|94110,M,low", "postcode gender -"],
    ["Company,Name,Phone|Acme,Xiu Qian,312-555-0101|Globex,Nkem Oduya,312-555-0144", "employer name phone"],
    ["Clinic,Phone,Diagnosis|Elm,312-555-0101,flu|Oak,312-555-0144,asthma", "site phone -"],
    ["Plate,Time in|AB12CDE,09:00|LM68XYZ,09:10", "vehicle -"],
    ["order_id,item,phone|1,Saw,312-555-0101|2,Axe,312-555-0144", "- - phone"],
    ["time,ip,path|09:00,203.0.113.9,/|09:01,198.51.100.7,/a", "- ip -"],
    ["caller,callee,seconds|312-555-0101,773-555-0190,40|312-555-0144,773-555-0122,9", "phone phone -"],
    ["topic,author,likes|Hello,Maria Schmidt,4|Again,John Miller,1|Bye,Lucia Rossi,0", "- name -"],
    [
      "pet,breed,owner,phone|Rex,Collie,Maria Schmidt,312-555-0101|Tom,Manx,John Miller,312-555-0144",
      "- - name phone",
    ],
    ["name,score|Alice,4|Peter,5|Susan,3|David,5", "name -"],
    ["project.csv> age,gender,answer|31,F,4|58,M,2|44,F,5", "age gender -"],
    ["Sort code,Account number,Amount|20-00-00,55779911,10.00|40-47-84,70872490,12.50", "bank bank -"],
  ])("%s", async (table, expected) => expect(await kinds(table)).toBe(expected));
});

describe("a header that does not name its kind is judged by its values", () => {
  test.each([
    [
      "Name,Home,Work,plan|Ilse Marrow,3125550100,3125550120,pro|Tobias Quill,3125550147,3125550149,free",
      "name phone phone -",
    ],
    ["Name,Number|Maria Schmidt,07700900123|John Miller,07700900087|Lucia Rossi,07700900456", "name phone"],
    ["Name,Number|Maria Schmidt,7|John Miller,10|Lucia Rossi,23", "name -"],
    ["Title,Surname,City,Country|Mr,Okafor,Lagos,Nigeria|Mrs,Lind,Lund,Sweden", "gender name city region"],
    ["Surname,Country|Okafor,Nigeria|Lind,Sweden", "name region"],
    ["Pt,DOB|Adaeze Nwosu,3/4/1961|Tom Pike,12/25/1970", "name birth-date"],
    ["Booked,DOB|Adaeze Nwosu,3/4/1961|John Miller,12/25/1970", "name birth-date"],
    ["Student,Email|Al Roe,a@example.com|Bo Poe,c@example.com", "name email"],
    ["Ref,Full name,Email|C-01,Ngozi Eze,n@example.com|C-02,Tom Pike,t@example.com", "id name email"],
    ["order_no,buyer,qty|1,1001,2|2,1001,1|3,1003,3", "- id -"],
    ["ResponseId,age,gender|R_1a2B3c,34,F|R_9z8Y7x,58,M", "record age gender"],
    ["pt_id,KdNr,drug|2,10,x|3,11,y", "id id -"],
    ["Badge,Name|E100,Ann Lee|E101,John Miller", "id name"],
    ["Badge,Name|Gold,Ann Lee|Silver,John Miller", "- name"],
    ["No,Name|501,Ann Lee|502,John Miller", "id name"],
    ["No,Name|1,Ann Lee|2,John Miller", "- name"],
    ["user,visits|jsmith,4|mgarcia,2", "credential -"],
    ["Name,Passport|SMITH/JOHN MR,533380006|GARCIA/MARIA MS,X1234567", "name national-id"],
    ["Finish,Runner,Time|1,Mo Okoro,31:02|2,Eilish Quinn,33:10", "- name -"],
    ["Name,Home|Maria Schmidt,250000|John Miller,1250000|Lucia Rossi,3400000", "name -"],
    ["Name,Reach|Maria Schmidt,3125550188|John Miller,7735550121|Lucia Rossi,2125550163", "name phone"],
    [
      "Name,Order No|Maria Schmidt,312-555-0188|John Miller,773-555-0121|Lucia Rossi,212-555-0163",
      "name record",
    ],
    ["Invoice,Bill To,Total|1001,Ilse Marrow,10|1002,Tobias Quill,20|1003,Oyelaran Tembe,5", "record name -"],
    [
      'Invoice,Ship To|1001,"Ilse Marrow, 12 Mill Lane, Leeds"|1002,"Tobias Quill, 3 Dock Road, Hull"',
      "record address",
    ],
    ["Invoice,Bill To|1001,Acme Ltd|1002,Globex Corp|1003,Harbour Hotel", "- -"],
    ["user.name,item.name|Ann Roe,Oak Desk|Bo Lind,Pine Shelf", "name -"],
    ["Reg Plate,Entered|AB12 CDE,09:00|LM68 XYZ,09:10", "vehicle -"],
    ["Driver,Reg Plate,Make|Maria Schmidt,AB12 CDE,Ford|John Miller,LM68 XYZ,Kia", "name vehicle -"],
    [
      "Name,Reach me|Maria Schmidt,m@example.com|John Miller,312-555-0101|Lucia Rossi,773-555-0121|Anna Berg,a@example.com|Tom Hill,-",
      "name email",
    ],
  ])("%s", async (table, expected) => expect(await kinds(table)).toBe(expected));
});

describe("an ID is marked when it is a person's, and the first such says whose row it is", () => {
  test.each([
    ["Id,first_name,city|1,Maria,Leeds|2,John,York", "id name city", 0],
    ["Id,First,Last,subject|1,Ilse,Marrow,Art|2,Tobias,Quill,Maths", "id name name -", 0],
    ["id,age,gender,score|1,31,F,4|2,31,F,2|3,31,F,5", "id age gender -", 0],
    ["id,visit,age,sex|7,1,31,F|7,2,31,F|9,1,58,M|9,2,58,M", "id - age gender", 0],
    [
      "Id,START,PATIENT,CODE|e1f0,2024-01-02,5afd8e99-82f7-4f4e,185|e2a7,2024-02-03,58c10071-a77a-fe7d,410",
      "record date id -",
      2,
    ],
    ["visit_id,patient_id,age|V1,P1001,34|V2,P1001,34|V3,P1002,71", "- id age", 1],
    ["id,patient_id,age,sex|1,P1001,34,F|2,P1002,71,M", "- id age gender", 1],
    ["id,email,amount|1,a@example.com,5|2,b@example.com,7", "id email -", 0],
    ["id,email,page|1,a@example.com,x|2,a@example.com,y|3,b@example.com,x", "- email -", null],
    ["orders.csv> id,customer_name|1,Maria Schmidt|2,John Miller", "id name", 0],
    ["order_id,sales_rep_id,Customer #|1,R7,1001|2,R7,1002", "- id id", 2],
    ["manager_id,employee_no,surname|4,11,Xq|4,12,Zr", "id id name", 1],
    ["Participant,Condition,RT|1,A,412|1,B,455|2,A,390", "id - -", 0],
    ["Subject ID,Dose|S01,5|S02,10", "id -", 0],
    ["Respondent,Q1|R_8fk2Lq9,4|R_1bb7Zx3,2", "id -", 0],
  ])("%s", async (table, expected, person) => {
    expect(await kinds(table)).toBe(expected);
    expect((await judged(table)).person).toBe(person);
  });
});

describe("among people, each identifier has its own kind", () => {
  test.each([
    ["birth_year", "1971", "1988", "birth-year"],
    ["Born", "1971", "1988", "birth-year"],
    ["Year of birth", "1971", "1988", "birth-year"],
    ["DOB", "1980 to 1984", "before 1950", "birth-year"],
    ["Birth month", "3", "11", "birth-date"],
    ["Age group", "30-39", "90+", "age"],
    ["age_at_diagnosis", "53", "96", "age"],
    ["account_age_days", "53", "96", "-"],
    ["Date of death", "2020-01-02", "", "death-date"],
    ["DOD", "2020-01-02", "2021-03-04", "death-date"],
    ["County", "Essex", "Kent", "county"],
    ["census_tract", "3531.01", "0102.00", "county"],
    ["state", "MA", "NH", "region"],
    ["state", "active", "closed", "-"],
    ["title", "Head of Sales", "Welder", "job"],
    ["title", "Cannot log in", "Refund please", "-"],
    ["Highest degree", "BSc", "PhD", "education"],
    ["Hispanic/Latino", "Yes", "No", "ethnicity"],
    ["Country of birth", "Peru", "Nepal", "nationality"],
    ["Fax", "312-555-0101", "312-555-0144", "phone"],
    ["MRN", "MR48213", "MR55907", "id"],
    ["Medical Record Number", "0048213", "0055907", "id"],
    ["Health Plan ID", "XJ4410923", "XJ5510021", "insurance"],
    ["Policy No", "POL-441092", "POL-551002", "insurance"],
    ["health_plan_beneficiary_number", "1EG4TE5MK73", "2AB7CD9EF10", "insurance"],
    ["Insurance", "Aetna", "Cigna", "-"],
    ["Account Number", "A-100231", "A-100877", "bank"],
    ["License No", "RN441092", "RN551002", "licence"],
    ["Certificate Number", "C-2019-441", "C-2021-087", "licence"],
    ["VIN", "1HGCM82633A004352", "JH4KA8260MC000123", "vehicle"],
    ["license_plate", "7ABC123", "8XYZ987", "vehicle"],
    ["Device Serial", "PM4410923", "PM5510021", "device"],
    ["Pacemaker serial number", "PM4410923", "PM5510021", "device"],
    ["IMEI", "490154203237518", "356938035643809", "device"],
    ["Serial No", "1", "2", "-"],
    ["Website", "https://ilse.example", "quill.example/blog", "url"],
    ["URL", "https://ilse.example", "https://quill.example/blog", "url"],
    ["Link", "https://linkedin.com/in/xq", "https://linkedin.com/in/zr", "url"],
    ["Company website", "https://acme.example", "https://globex.example", "-"],
    ["Photo", "img/xq.jpg", "img/zr.jpg", "photo"],
    ["Address Line 2", "# 14", "207", "address"],
  ])("%s: %s", async (header, first, second, kind) => {
    expect(await kinds(`last_name,${header}|Xq,${first}|Zr,${second}`)).toBe(`name ${kind}`);
  });
});

test("a census extract's demographic columns are all indirect, and its pay is sensitive", async () => {
  const table =
    "sex,age,race,marital-status,education,native-country,workclass,occupation,salary-class|Male,39,White,Divorced,Masters,Peru,Private,Sales,<=50K|Female,50,Black,Widowed,9th,Cuba,Private,Tech,>50K";
  expect(await kinds(table)).toBe("gender age ethnicity marital education nationality job job -");
  expect((await judged(table)).sensitive.filter(Boolean)).toEqual(["ethnicity", "pay"]);
});

test("a list of salaries without names is about people", async () => {
  expect(await kinds("department,job title,gender,salary|Sales,Clerk,F,31000|IT,Analyst,M,42000")).toBe(
    "unit job gender -",
  );
});

test("sensitive columns are known by header or by values", async () => {
  const { sensitive } = await judged(
    "patient_id,Diagnosis,result,Q4,Q5,Gross pay,Pay date,Union member,score|P1,J45,high,Muslim,E11.9,10,2024-01-31,yes,1|P2,I10,low,Catholic,J45.0,12,2024-01-31,no,2",
  );
  expect(sensitive).toEqual([
    null,
    "health",
    "health",
    "religion",
    "health",
    "pay",
    null,
    "union membership",
    null,
  ]);
});

describe("notes are free text, and never an identifier", () => {
  test.each([
    "note|a@example.com|wants a refund for order 12|b@example.com|c@example.com",
    "Q7|a@example.com|Prefers delivery on Fridays|b@example.com|c@example.com",
    "Comments|312-555-0101|ok|312-555-0144|773-555-0190",
    "Delivery|2 boxes left on the drive|3 missed calls on the way|1 parcel by the lane",
    "Phone notes|rang 312-555-0101 twice|no answer on 312-555-0144",
    "Address comments|left at the back door|12 Mill Lane",
    "Email body|please write to a@example.com|forwarded from b@example.com today",
  ])("%s", async (column) => {
    const table = column.split("|").map((cell, row) => `${row ? `Xq${"z".repeat(row)}` : "surname"},${cell}`);
    const { marks, text } = await judged(table.join("|"));
    expect([marks[1], text]).toEqual([null, [1]]);
  });
});

test("badge numbers and nicknames are distinctive, and statuses, amounts and dates are not", async () => {
  const { names, distinctive } = await judged(
    "badge,known as,locker,status,step,n,amount,seen|KX-89257,Sparky,448213,open,open,1,52310,2024-01-02|KX-37658,Moose,559071,closed,closed,2,61877,2024-01-03|KX-47888,Tiny,100452,held,open,3,48012,2024-01-04",
  );
  expect(distinctive.map((column) => names[column])).toEqual(["badge", "known as", "locker"]);
});

test("a header may refer to people unless it counts them or names something else", () => {
  const headers = ["pid", "acct", "owner_ref", "who", "id", "qty", "visit_id", "patients", "children"];
  expect(headers.filter(mayReferToPeople)).toEqual(["pid", "acct", "owner_ref", "who"]);
});
