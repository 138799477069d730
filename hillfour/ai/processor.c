/* Asks an x86-64 processor whether it has the instructions that the modern engine is built with. */
#include <Python.h>
#include <cpuid.h>

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "processor", NULL, -1, NULL};

PyMODINIT_FUNC PyInit_processor(void) {
    unsigned a, b, c, d;
    int modern = __get_cpuid(1, &a, &b, &c, &d) && (c & bit_POPCNT)
        && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_BMI) && (b & bit_BMI2);
    PyObject *created = PyModule_Create(&module);
#ifdef Py_GIL_DISABLED
    if (created) PyUnstable_Module_SetGIL(created, Py_MOD_GIL_NOT_USED);
#endif
    if (created && PyModule_AddIntConstant(created, "MODERN", modern) < 0) Py_CLEAR(created);
    return created;
}
