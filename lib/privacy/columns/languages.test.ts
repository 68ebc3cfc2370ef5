import { expect, test } from "vitest";
import { kindsOf } from "../testing/tables.ts";
import { readHeader } from "./header.ts";

/** A table written on one line, with `|` between rows and `;` between cells. */
async function kinds(table, fileName?) {
  const rows = table.split("|").map((row) => row.split(";"));
  const columns = rows[0].map((_, at) => rows.map((row) => row[at]));
  return (await kindsOf(columns, fileName)).map((kind) => kind ?? "-").join(" ");
}

test.each([
  "Имя клиента;Моб. телефон;Адрес доставки;Дата рождения;Пол;Сумма|Глеб;89035550166;Мира 4;02.11.1979 г.;м;450|Динара;89275550102;Лесная 77;27.07.1992 г.;ж;980",
  "ПІБ;Номер телефону;Адреса;Дата народження;Стать;Сума|Коваль Іван;0445550166;Миру 4;02.11.1979;ч;450|Бойко Ганна;0445550102;Лісова 7;27.07.1992;ж;980",
  "Imię i nazwisko;Nr telefonu;Adres zamieszkania;Data urodzenia;Płeć;Kwota|Jan Wrona;601555016;Polna 4;02.11.1979;M;450|Ewa Sowa;602555010;Leśna 7;27.07.1992;K;980",
  "Příjmení;Telefon;Bydliště;Datum narození;Pohlaví;Částka|Vrána;601555016;Polní 4;2. 11. 1979;muž;450|Sovová;602555010;Lesní 7;27. 7. 1992;žena;980",
  "ADI SOYADI;Cep Telefonu;Adres;DOĞUM TARİHİ;Cinsiyet;Tutar|Can Er;05325550166;Gül 4;02.11.1979;Erkek;450|Ece Su;05325550102;Lale 7;27.07.1992;Kadın;980",
  "الاسم الكامل;رقم الهاتف;العنوان;تاريخ الميلاد;الجنس;المبلغ|سالم ناصر;٠٥٠٥٥٥٠١٦٦;حي النور;١٩٧٩/١١/٠٢;ذكر;450|هدى كريم;٠٥٠٥٥٥٠١٠٢;حي الورد;١٩٩٢/٠٧/٢٧;أنثى;980",
  "نام و نام\u200cخانوادگی;شماره تلفن;آدرس;تاريخ تولد;جنسیت;مبلغ|رضا نوری;۰۹۱۲۵۵۵۰۱۶۶;کوی بهار;۱۳۵۸/۰۸/۱۱;مرد;450|مینا راد;۰۹۱۲۵۵۵۰۱۰۲;کوی گل;۱۳۷۱/۰۵/۰۵;زن;980",
  "שם מלא;מספר טלפון;כתובת;תאריך לידה;מין;סכום|דן לוי;050-5550166;הגפן 4;02/11/1979;זכר;450|נועה בר;050-5550102;הזית 7;27/07/1992;נקבה;980",
  "ग्राहक का नाम;मोबाइल नंबर;पता;जन्म तिथि;लिंग;राशि|रवि वर्मा;९८५५५५०१६६;गांधी नगर;02/11/1979;पुरुष;450|मीना जोशी;९८५५५५०१०२;नया बाज़ार;27/07/1992;महिला;980",
  "নাম;মোবাইল নম্বর;ঠিকানা;জন্ম তারিখ;লিঙ্গ;টাকা|রবি দাস;০১৭৫৫৫৫০১৬৬;নতুন বাজার;০২/১১/১৯৭৯;পুরুষ;450|মিনা রায়;০১৭৫৫৫৫০১০২;পুরান পাড়া;২৭/০৭/১৯৯২;মহিলা;980",
  "客户姓名;手机号码;收货地址;出生日期;性别;金额|林涛;13855550166;朝阳区建国路8号;1979年11月2日;男;450|周敏;13955550102;海淀区学院路7号;1992年7月27日;女;980",
  "氏名（ｶﾅ）;携帯電話番号;ご住所;生年月日;性別;金額|ｵｵﾆｼ　ﾀｸﾏ;０８０－５５５０－０１６６;北区梅田8-4-18;昭和54年11月2日;男性;450|ﾌｼﾞﾜﾗ　ﾐｻｷ;０７０－５５５０－０１０２;中区栄7-7-1;平成4年7月27日;女性;980",
  "고객명;휴대폰번호;주소;생년월일;성별;금액|김도윤;010-5550-0166;중구 세종대로 4;1979년 11월 2일;남;450|이서연;010-5550-0102;동구 중앙로 7;1992년 7월 27일;여;980",
  "Họ và tên;Số điện thoại;Địa chỉ;Ngày sinh;Giới tính;Số tiền|Lê Văn An;0905550166;4 Lê Lợi;02/11/1979;Nam;450|Vũ Thị Hoa;0905550102;7 Hai Bà;27/07/1992;Nữ;980",
  "ชื่อ-นามสกุล;เบอร์โทรศัพท์;ที่อยู่;วันเกิด;เพศ;ยอดเงิน|สมชาย ใจดี;0815550166;4 ถนนสีลม;02/11/2522;ชาย;450|มาลี มีสุข;0815550102;7 ซอยอารีย์;27/07/2535;หญิง;980",
  "Nama Lengkap;No. HP;Alamat;Tgl Lahir;Jenis Kelamin;Jumlah|Budi Arta;08125550166;Jl. Mawar 4;02/11/1979;L;450|Sari Dewi;08125550102;Jl. Melati 7;27/07/1992;P;980",
  "ΟΝΟΜΑΤΕΠΩΝΥΜΟ;Τηλέφωνο;Διεύθυνση;ΗΜΕΡΟΜΗΝΙΑ ΓΕΝΝΗΣΗΣ;Φύλο;Ποσό|Νίκος Ράπτης;2105550166;Ερμού 4;02/11/1979;Α;450|Άννα Λύρα;2105550102;Σταδίου 7;27/07/1992;Θ;980",
  "Sukunimi;Puhelin;Osoite;Syntymäaika;Sukupuoli;Summa|Aho;0405550166;Rantatie 4;2.11.1979;mies;450|Salo;0405550102;Koulutie 7;27.7.1992;nainen;980",
  "Vezetéknév;Telefonszám;Lakcím;Születési dátum;Neme;Összeg|Kis;06305550166;Fő utca 4;1979. 11. 02.;férfi;450|Tóth;06305550102;Kert utca 7;1992. 07. 27.;nő;980",
])("%s", async (table) => expect(await kinds(table)).toBe("name phone address birth-date gender -"));

test.each([
  "Название товара;Имя файла;Цена|Стол;стол.png;450|Стул;стул.png;980",
  "商品名;会社名;価格|机;森川工業;450|椅子;大西商事;980",
  "门店名称;地址;电话;面积|朝阳店;北京市朝阳区建国路8号;010-55550166;120|海淀店;北京市海淀区学院路7号;010-55550102;80",
  "Название магазина;Адрес;Телефон|Северный;ул. Мира, 4;8 (495) 555-01-47|Южный;ул. Лесная, 7;8 (495) 555-01-48",
  "ชื่อสินค้า;ราคา|โต๊ะ;450|เก้าอี้;980",
  "Tên sản phẩm;Giá|Bàn Gỗ;450|Ghế Tre;980",
  "اسم المنتج;السعر|طاولة;450|كرسي;980",
])("things and shops are not marked: %s", async (table) => expect(await kinds(table)).toMatch(/^[- ]+$/));

test.each(["Номер клиента", "社員番号", "会员编号", "رقم الموظف", "Müşteri No"])(
  "%s is a person's ID",
  (header) => expect(readHeader(header).personId).toBe(true),
);

test.each(["Примечание", "備考欄", "Ghi chú", "ملاحظات", "หมายเหตุ"])("%s heads notes", (header) =>
  expect(readHeader(header).notes).toBe(true),
);

test.each(["kontext", "tennis", "adtext"])("a short word of another language is not found in %s", (header) =>
  expect(readHeader(header).claims).toEqual([]),
);

const beside = (header, ...values) =>
  kinds([`email;${header}`, ...values.map((value, at) => `u${at}@example.com;${value}`)].join("|"));

test("a ZIP with a leading apostrophe is a ZIP", async () =>
  expect(await beside("Zip", "'02139", "'02140")).toBe("email postcode"));

test('a date with "at" is no address', async () =>
  expect(await beside("seen", "March 9, 2024 at 10:00 AM", "April 10, 2024 at 9:30 AM")).not.toMatch(
    /address/,
  ));

test.each([
  "-0.091655 34.767901 0 0;-0.091760 34.768010 0 0",
  "POLYGON ((34.7679 -0.0916, 34.768 -0.0917, 34.7679 -0.0916))",
  "SRID=27700;LINESTRING(530047 180422, 530101 180460)",
  '{"type": "Polygon", "coordinates": [[[34.7679, -0.0916], [34.768, -0.0917]]]}',
  "[[34.76790, -0.09165], [34.76801, -0.09176]]",
])("an outline holds coordinates: %s", async (outline) => {
  const columns = [
    ["email", "a@example.com", "b@example.com"],
    ["field", outline, outline.replace("7", "8")],
  ];
  expect(await kindsOf(columns)).toEqual(["email", "coordinates"]);
});
