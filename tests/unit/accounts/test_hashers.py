from django.contrib.auth.hashers import Argon2PasswordHasher, check_password, make_password

from dobon_project import settings as real


def test_hashes_are_djangos_own_so_stored_passwords_keep_working(settings):
    settings.PASSWORD_HASHERS = real.PASSWORD_HASHERS
    djangos = Argon2PasswordHasher()
    stored = djangos.encode("correct horse", djangos.salt())
    assert check_password("correct horse", stored)
    assert not check_password("wrong horse", stored)
    assert djangos.verify("correct horse", make_password("correct horse"))


def test_a_new_hash_takes_46_mib_and_one_thread(settings):
    settings.PASSWORD_HASHERS = real.PASSWORD_HASHERS
    assert make_password("correct horse").startswith("argon2$argon2id$v=19$m=47104,t=1,p=1$")
